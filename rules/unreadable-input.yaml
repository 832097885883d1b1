version: 1
id: unreadable-input
level: error
about: [gap]
summary: An input is damaged, or is not a kind of file that exportlint reads.
explanation: >
  Nothing in this input was checked, except for any graphs before the damage. The other inputs still
  are. In a folder, checkpoints and unrelated texts are skipped.
remedy: >
  Pass an ONNX file, an archive from `torch.export.save` or `torch.jit.save`, a printed graph or
  program, the log of an export, or Python source. Or use `exportlint run -- python export.py`.
examples:
  language: sh
  failing: |
    printf 'graph(%%x : Tensor):\n  %%y : Tensor = aten::re' | exportlint check -
  passing: |
    printf 'graph(%%x : Tensor):\n  %%y : Tensor = aten::relu(%%x)\n  return (%%y)\n' |
      exportlint check -
messages:
  damaged-graph:
    text: "this TorchScript graph cannot be read: {cause}"
    help: save the whole of str(graph), with no lines wrapped or left out
  damaged-onnx:
    text: "the ONNX file is damaged at byte {offset}: {cause}"
    help: export or download it again, and copy it as binary, not as text
  truncated-onnx:
    text: "the ONNX file is cut short: it ends at byte {offset}, and {cause}"
    help: export or download it again, and check that the disk was not full
  empty:
    text: the file is empty
    help: the step that writes it has probably failed; look at that step's output
  lfs-pointer:
    text: this is a Git LFS pointer, not the file that it stands for
    help: "fetch the file with `git lfs pull`; in GitHub Actions, check out with `lfs: true`"
  web-page:
    text: this is a web page, not a model
    help: download the file again from its direct link, and sign in first if the site asks for that
  checkpoint:
    text: this is a state_dict or another checkpoint (torch.save), which holds weights but no graph
    help: &run load it in a script that exports the model, and use `exportlint run -- python export.py`
  pickled-module:
    text: this is a pickled module (torch.save), which names its class but holds no graph
    help: *run
  legacy-checkpoint:
    text: this is a bare pickle, such as a checkpoint in the format from before PyTorch 1.6, and holds no graph
    help: *run
  safetensors:
    text: this is a safetensors file, which holds weights but no graph
    help: *run
  damaged-program:
    text: "this torch.export program cannot be read: {cause}"
    help: save it again with torch.export.save, or save the whole of str(program)
  # The file is whole, and models that torch.export.save refuses often export to ONNX all the same.
  package-without-program:
    level: warning
    text: >
      this package holds no program, so nothing was checked: torch.export.save raised before it
      wrote one, or AOTInductor made it
    help: check the text of str(program), or use `exportlint run -- python export.py`
  damaged-archive:
    text: "this archive cannot be read: {cause}"
    help: save or download it again, and copy it as binary, not as text
  unfinished-archive:
    text: >
      this TorchScript archive holds no code: torch.jit.save raised before it finished, as it does
      when the module calls Python (torch.jit.ignore, or an autograd Function)
    help: >
      read the error that saving gave; the exporter refuses an ignored call too, so script that
      function, or mark it torch.jit.unused
  damaged-record:
    text: "this call record cannot be read: {cause}"
    help: record it again with `exportlint run --record FILE`
  damaged-script:
    text: "this source file cannot be read: {cause}"
    help: repair the file, or exclude it
  other-archive:
    text: this is a compressed archive, not a model
    help: unpack it, and check the files inside
  other-text:
    text: this text holds no graph, no program and no failure
    help: &inputs >
      pass a model, a printed graph or program, the log of an export, or a .py file; or use
      `exportlint run -- python export.py`
  other-binary:
    text: this is neither an ONNX model nor text (at byte {offset}, {cause})
    help: *inputs
