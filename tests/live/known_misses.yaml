# Failing exports that the check of their graph does not foretell, by FAMILY/CASE. `torch` is a range
# of releases. `views` are the graphs: the exporter's own, and the one that a user would save.
# test_agreement.py fails on a miss that is not here, and on an entry that is no miss.

# The user's graph does not show the blocker.
liveness/forked: {torch: 1.7-, views: [user]}
tuples/list-literal-in-function: {torch: 1.10-, views: [user]}

# 1.6 does not unroll these loops when it freezes the module.
modules/list-of-dicts: {torch: 1.6-1.6, views: [user]}
modules/loop-dead-carried-unrolled: {torch: 1.6-1.6, views: [user]}
modules/loop-last-only: {torch: 1.6-1.6, views: [user]}
modules/unrolled-dict: {torch: 1.6-1.6, views: [user]}
tuples/appended-in-unrolled-loop: {torch: 1.6-1.6, views: [user]}
tuples/index-by-unrolled-counter: {torch: 1.6-1.6, views: [user]}

# The check takes 1.10 to fold a constant that is written to, but it does not if a view is written.
liveness/constant-written-through-any-view: {torch: 1.10-1.10, views: [exporter, user]}

# 1.6 keeps code that later releases fold or remove.
dicts/read-by-constant-keys: {torch: 1.6-1.6, views: [exporter, user]}
liveness/constant-inputs-then-mutated: {torch: 1.6-1.6, views: [exporter, user]}
liveness/mutated-constant-folds-in-1.8: {torch: 1.6-1.6, views: [exporter, user]}
liveness/scripted-class: {torch: 1.6-1.6, views: [exporter, user]}
modules/class-dim: {torch: 1.6-1.6, views: [exporter, user]}
probes/unsupported-operator/keeps-clamped-constants: {torch: 1.6-1.6, views: [exporter, user]}

# 1.6 fails inside its own passes.
dicts/input: {torch: 1.6-1.6, views: [exporter]}
examples/dict-input/failing: {torch: 1.6-1.6, views: [exporter]}
