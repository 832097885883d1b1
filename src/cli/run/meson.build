recorder_sources = []
foreach name : [
  'flat.py',
  'recorder/__init__.py',
  'recorder/attempt.py',
  'recorder/axes.py',
  'recorder/causes.py',
  'recorder/conversions.py',
  'recorder/dynamo.py',
  'recorder/export.py',
  'recorder/guards.py',
  'recorder/hooks.py',
  'recorder/isolation.py',
  'recorder/models.py',
  'recorder/onnx_file.py',
  'recorder/parts.py',
  'recorder/reference.py',
  'recorder/remedies.json',
  'recorder/remedies.py',
  'recorder/repeat.py',
  'recorder/replay.py',
  'recorder/retry.py',
  'recorder/runtime.py',
  'recorder/samples.py',
  'recorder/stacks.py',
  'recorder/startup.py',
  'recorder/subject.py',
  'recorder/syscalls.py',
  'recorder/torchscript.py',
  'recorder/trials.py',
  'recorder/values.py',
  'recorder/verification.py',
  'recorder/verify.py',
  'recorder/watcher.py',
]
  recorder_sources += files('../../../python/exportlint' / name)
endforeach

embedded_recorder = custom_target(
  'embedded-recorder',
  input: recorder_sources,
  output: 'recorder_files.c',
  command: [executable('embed', 'embed.c', native: true), '@OUTPUT@', '@INPUT@'],
)

cli_sources += [files('assemble.c', 'run.c'), embedded_recorder]
