# Conditions, help and parts of messages that the checks of several rules share.
version: 1
phrases:
  few-measured: the export fails unless this call differs from the few that were measured
  unmeasured-corner: the export fails unless {cause}, with which this was not measured, avoids that
  or-opset: or export with opset_version={opset}
  or-lowest-releases: >
    or upgrade to PyTorch {release} and onnxscript {library}, the lowest measured releases that
    translate it
  exports-with: it exports with {arguments}
  torchscript-translates: "or pass dynamo=False: the TorchScript exporter translates it"
  unmeasured-release: >
    the export fails if PyTorch {release}, which was not measured, behaves here like {found} with
    onnxscript {library}, and not like {expected} with {value}
  this-or-that: "{value}; or {other}"
  a-dict: a dict
  a-function: a function
  archive-static-branch: >
    the export fails unless the shapes and dtypes of the inputs, which the archive does not hold,
    rule this branch out
  archive-unseen-value: >
    the export fails unless freezing removes this code, which depends on a saved value that
    exportlint does not compute
  the-model: the model
  except-clause: the export fails unless the except clause around it handles that
  version-test: the export fails unless the version test around it rules this release out
  own-translation: the export fails unless a translation that your code registers covers it
  symbolic-unused: the symbolic function that your code registers is used only with dynamo=False
  symbolic-for-other-opset: the symbolic function that your code registers is for a higher opset; register it for this one
  the-function: the function
  subgraph-may-run: the model fails if this subgraph runs
  subject-like-others: "{subject} (like {names})"
  # For what the standard forbids, but neither its checker nor the runtime tests.
  may-go-unnoticed: ONNX Runtime may not notice, and compute something else
  a-buffer: a buffer
  this-dropout: this dropout
  this-value: this value
  nth-argument: argument {count}
  nth-input: number {count}
  export-script: the export's script
