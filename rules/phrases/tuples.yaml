# The steps of a tuple's way to where it fails, which the tuple rules share.
version: 1
phrases:
  tuple-comes-in: the tuple comes in with the model's inputs
  tuple-made: the tuple is made here
  tuple-comes-out: the tuple comes out of this operator
  tuple-leaves-branch: it leaves this branch
  tuple-carried: this loop carries it
  tuple-unwrapped: it is taken out of an Optional
  tuple-unpacked: it is taken out of another tuple
  tuple-refused: this operator does not forward tuples
  tuple-unmatched: out of an Optional, it no longer matches that construction
  tuple-returned: this call returns a tuple
  tuple-out-of-container: a tuple is taken out of a container
  tuple-from-operator: this operator makes a tuple
  tuple-nested: it is nested in a tuple that is passed on here
  tuple-wrapped: it is assigned to an Optional here
  tuple-indexed: it is indexed by a value that is not a constant
