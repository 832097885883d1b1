# A change to a model can break an export in a file that did not change, hence --with-sources.
# pre-commit splits a long list of files into batches, each of which would then report the whole
# tree. So the hook asks Git for the files: those staged in a commit, else all that are tracked.
# Past 1,000 files, the sources are left to the walk, which keeps the command line short.
# With --force-exclude, excludes hold for named files, and checkpoints are passed over.
# verbose, or a hook that passes would hide its warnings.
- &hook
  id: exportlint
  name: exportlint
  description: Finds what would make a PyTorch-to-ONNX export fail. Builds its own copy.
  language: python
  entry: |
    bash -c '
      list=(ls-files)
      [ -z "$GIT_INDEX_FILE" ] || list=(diff --cached --name-only)
      files=()
      while IFS= read -r -d "" file; do
        case $file in *.py | *.ipynb) [ ${#files[@]} -lt 1000 ] || continue ;; esac
        [ -L "$file" ] || [ ! -f "$file" ] || files+=("./$file")
      done < <(git "${list[@]}" -z -- "*."{py,ipynb,onnx,pt2,pt,pth,jit,torchscript,ir,graph})
      exec exportlint check --force-exclude --with-sources "$@" "${files[@]:-.}"
    ' exportlint
  files: \.(py|ipynb|onnx|pt2|pt|pth|jit|torchscript|ir|graph)$
  pass_filenames: false
  require_serial: true
  verbose: true

- <<: *hook
  id: exportlint-system
  description: Finds what would make a PyTorch-to-ONNX export fail. Uses the installed command.
  language: system
