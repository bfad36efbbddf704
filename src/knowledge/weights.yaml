# How explanations are weighed. A link's score is the sum of the weights that apply to it, and
# `means` is what the report says of each. `earlier` and `later` refer to the effect.

thresholds:
  # A link of less is ruled out.
  holds: 3
  # An effect with a link of this much is explained, and is investigated no further.
  explains: 5
  # An explanation that leads its runner-up by less is not sure.
  margin: 2

weights:
  # How the two are tied together.
  contains: {weight: 10, means: it is part of what fails}
  blamed: {weight: 10, means: the message blames it}
  silences: {weight: 9, means: "the pod's node is silent, so the pod's own status is stale"}
  named: {weight: 8, means: the message names it}
  structure: {weight: 7, means: what fails depends on it}
  called: {weight: 6, means: it is behind an address that does not answer}
  same-operator: {weight: 5, means: one operator answers for both}
  awaited: {weight: 5, means: the operator is waiting for its own parts}
  follows: {weight: 5, means: this message is a known effect of a fault there}
  shared-by-sick: {weight: 5, means: the sick have it in common and their healthy peers do not}
  last-resort: {weight: 4, means: this message points at it when nothing else explains it}
  needs: {weight: 4, means: the operator needs that operator}
  beneath: {weight: 4, means: "the input tells of one failure, and this lies deeper"}
  foundation: {weight: 3, means: a fault there can break anything}
  # How far along the trail a healthy-looking object lies.
  own-reference: {weight: 4, means: what fails refers to it}
  named-reference: {weight: 3, means: the message leads to it}
  operators-part: {weight: 2, means: it belongs to the operator that is in trouble}
  concerned: {weight: 2, means: objects of its kind can cause such an error}
  distant: {weight: 0, means: it is only remotely tied to what fails}

  # For.
  same-signature: {weight: 4, means: both report the same known error}
  misfit: {weight: 3, means: two objects contradict each other}
  mismatch: {weight: 1, means: two objects seem to disagree}
  hazard: {weight: 2, means: this setting is known to cause such an error}
  certain-hazard: {weight: 5, means: with this setting little else gives that error}
  fresh-hazard: {weight: 3, means: a person wrote it shortly before}
  confirmed: {weight: 3, means: the message bears it out}
  quoted-setting: {weight: 3, means: the value at issue is one of its settings}
  changed-by-person: {weight: 3, means: a person changed it}
  newly-created: {weight: 2, means: it was created after the install}
  new-revision: {weight: 2, means: it differs from the revision before}
  triggered: {weight: 1, means: its operator rolled out a new revision straight afterwards}
  odd-one-out: {weight: 2, means: it differs from all its healthy peers}
  many-victims: {weight: 1, means: several unrelated things fail with it}
  known-error: {weight: 3, means: the line is a known error that says why}
  names-object: {weight: 2, means: the line names it}
  names-victim: {weight: 2, means: the line names what fails}
  callee-fails-on-it: {weight: 3, means: what is called fails on the very value that was asked for}
  witnesses: {weight: 1, means: several pods log the same}
  only-this-peer: {weight: 1, means: its peers do not log this}
  on-named-node: {weight: 1, means: it runs on the node that the message names}
  shares-words: {weight: 1, means: the line speaks of what the symptom speaks of}
  just-before: {weight: 1, means: it began just before}
  cause-says-why: {weight: 2, means: its own message says what is wrong}

  # Against.
  began-later: {weight: -2, means: it began later}
  began-much-later: {weight: -5, means: it began much later}
  long-before: {weight: -2, means: it had been so for long without harm}
  planned-afterwards: {weight: -6, means: "it is planned, and began after the fault"}
  effect-says-why: {weight: -5, means: the failure's own message gives another reason}
  unrelated-words: {weight: -2, means: the message tells of nothing that it waits for}
  normal-in-itself: {weight: -1, means: it is normal in itself}
  owner-is-green: {weight: -2, means: its operator reports no trouble}
  generated: {weight: -2, means: a controller or the release made it}
  on-healthy-peer: {weight: -5, means: a healthy peer has the same}
  part-of-release: {weight: -4, means: the change came with the release}
  carries-on: {weight: -5, means: the program says that it carries on}
  only-a-warning: {weight: -1, means: the line is not logged as an error}
  only-unreachable: {weight: -2, means: the line says only that something else does not answer}
  as-old-as-the-log: {weight: -2, means: "the log has said this from its start, so it may be nothing new"}
  unconnected: {weight: -2, means: nothing in the line connects it with the failure}
  operators-rollout: {weight: -2, means: its operator often redeploys it}
  has-stopped: {weight: -2, means: the lines have stopped while the fault goes on}
  adds-detail: {weight: -9, means: it only adds detail}

  # What a hypothesis earns for its root, beside its links.
  root-says-why: {weight: 4, means: its evidence says why}
  root-is-a-lead: {weight: 2, means: its evidence is a lead}
  breadth: {weight: 1, means: it explains twice as much}
