version: 1
rules:
  incomplete-analysis:
    too-many-faults:
      text: the model has too many faults to list, so the rest of it was not checked
      help: correct these, and check it again
    too-many-calls:
      text: >
        the model's functions and subgraphs expand too far, so types and shapes were not followed
        through all of them
      help: inline the functions, with onnx.inliner.inline_local_functions
    newer-onnx:
      text: >
        the model imports opset {found} of {domain}, and the newest that exportlint knows is
        {limit}, so those operators were not checked
      help: upgrade exportlint
