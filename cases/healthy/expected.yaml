about: Nothing is wrong.
input: ../../fixtures/healthy
verdict: healthy
