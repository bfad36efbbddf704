about: A TuneD Profile is Degraded for a line on stderr, as on many healthy clusters.
input: ../../fixtures/healthy
verdict: healthy
