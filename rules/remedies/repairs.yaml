# What `run --fix` may change in a script, besides changes.yaml and rewrites.yaml.
# docs/contributing/repair.md explains the keys.
version: 1
entries:
  # They are made in this order. `title` is for the report, and `why` for the patch's comment.
  remedies:
    dynamo-exporter:
      action: exporter
      set: {dynamo: true}
      title: the torch.export exporter
      why: The TorchScript exporter writes no correct model of this.
    torchscript-exporter:
      action: exporter
      set: {dynamo: false}
      title: the TorchScript exporter
      why: The default exporter writes no correct model of this.
    opset:
      action: opset
      guess: []
      opsets: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
      when: ['(added in|with|in opset) version {opset}\b', 'try (with )?opset (version )?{opset}\b']
      title: opset {opset}
      why: The model needs opset {opset}.
    usual-opset:
      action: opset
      guess: []
      opsets: [18, 20, 17]
      when: ['^.*opset(?! version \d+ is not supported)']
      title: opset {opset}
      why: The exporter cannot write this model at the opset that it had.
    keywords:
      action: keywords
      required: true
      title: without the keywords that PyTorch does not take
    inputs:
      action: inputs
      required: true
      title: the inputs as forward takes them
      why: The exporter calls forward(*args), with tensors.
    unwrap:
      action: unwrap
      required: true
      title: the module inside DataParallel
    eval-mode:
      action: switch
      needs: MODEL.training and any(type(it).__name__.startswith(("Dropout", "BatchNorm")) for it in MODEL.modules())
      code: MODEL.eval()
      when: ['']
      title: eval mode
      why: Dropout and batch normalization must not be exported as they train.
    library-switches:
      action: changes
    patch-padding:
      action: switch
      needs: type(MODEL).__name__.endswith("PatchEmbeddings") and MODEL.maybe_pad and MODEL.patch_size
      code: >-
        MODEL.maybe_pad = lambda x, height, width, patch=MODEL.patch_size:
        torch.nn.functional.pad(x, (0, -width % patch[1], 0, -height % patch[0]))
      when: ['']
      title: padding to whole patches without a branch
      why: The library pads only if the sample needs it, and the export would freeze that choice.
    merge-padding:
      action: switch
      needs: type(MODEL).__name__.endswith("PatchMerging") and MODEL.maybe_pad
      code: >-
        MODEL.maybe_pad = lambda x, height, width:
        torch.nn.functional.pad(x, (0, 0, 0, width % 2, 0, height % 2))
      when: ['']
      title: padding to even sizes without a branch
      why: Patch merging pads only odd sizes, and the export would freeze that choice.
    rewrites:
      action: rewrites
      title: "{original} written out"
      why: "{original} does not export, so it is written out"
    wrapper:
      action: wrapper
      when:
        - Only tuples, lists and Variables
        - not a known type
        - multiple values for
        - prim::DictConstruct
        - does not have type information
      title: a wrapper that takes and returns tensors
      why: An ONNX model takes and returns only tensors.
    no-ones:
      action: sample
      grows: ones
      when: [^differs, ^fails, ^freezes, ^refused, Constraints violated, Cannot view]
      title: no dynamic size of 1 in the sample
      why: A dynamic dimension needs a sample size above 1, or the export may freeze it.
    distinct-sizes:
      action: sample
      grows: equal
      guess: []
      group: sizes
      when: [^differs, ^fails, ^freezes, Constraints violated]
      title: unequal sizes in the sample
      why: The export takes dimensions that are equal in the sample to be always equal.
    odd-sizes:
      action: sample
      grows: round
      guess: [^differs, ^fails]
      group: sizes
      title: odd sizes in the sample
      why: A round sample size would hide the code that handles a remainder.
    shapes:
      action: shapes
      when: [^.*dynamic_(axes|shapes), Failed to convert, _dynamic_shapes\.py, Constraints violated, axis index]
      title: "{option} that fits the inputs"
      why: "{option} has an entry for each input, as forward takes them."
    no-optimizer:
      action: options
      exporter: dynamo
      set: {optimize: false}
      when: [^refused, onnxscript/(optimizer|rewriter)]
      guess: []
      title: optimize=False
      why: The exporter's optimizer breaks this model.
    no-folding:
      action: options
      exporter: torchscript
      set: {do_constant_folding: false}
      when: [^refused, constant_fold]
      guess: []
      title: do_constant_folding=False
      why: The exporter's constant folding breaks this model.

  # Words for the entries of changes.yaml. One that is not here goes by its `help`.
  switches:
    no-fast-path:
      title: no fast path in attention
      why: The fused attention kernel has no ONNX translation.
    no-cache:
      title: use_cache=False
      why: A cache object cannot be an output of an ONNX model.
    eager-attention:
      title: eager attention
      why: The default attention does not export correctly for this model.
    batched-experts:
      title: batched experts
      why: The default experts use grouped or data-dependent operations, which do not export.

  # How an object goes through the wrapper as a list of tensors. The first that fits is taken.
  containers:
    keys-then-values:
      needs: &plain_cache >-
        type(VALUE).__name__ == "DynamicCache" and len(VALUE) and all(it[0] is not None for it in VALUE)
        and {type(it).__name__ for it in getattr(VALUE, "layers", [])} <= {"DynamicLayer", "DynamicSlidingWindowLayer"}
      named: '^\S*key\S* (?!\S*val)\S*key'
      imports: &dynamic_cache [from transformers import DynamicCache]
      flatten: "[layer[kind] for kind in (0, 1) for layer in VALUE]"
      build: DynamicCache(zip(TENSORS[:LAYERS], TENSORS[LAYERS:]))
      names: '[f"PREFIX_{kind}_{layer}" for kind in ("key", "value") for layer in range(LAYERS)]'
      grows: true
    # Made without the config, a cache keeps every position and counts none in Python. The model's
    # mask still applies a sliding window.
    cache:
      needs: *plain_cache
      imports: *dynamic_cache
      flatten: "[tensor for layer in VALUE for tensor in layer[:2]]"
      build: DynamicCache(zip(TENSORS[0::2], TENSORS[1::2]))
      names: '[f"PREFIX_{kind}_{layer}" for layer in range(LAYERS) for kind in ("key", "value")]'
      grows: true
    self-then-cross:
      needs: &two_caches >-
        type(VALUE).__name__ == "EncoderDecoderCache" and len(VALUE)
        and type(VALUE.self_attention_cache).__name__ == type(VALUE.cross_attention_cache).__name__ == "DynamicCache"
        and all(it[0] is not None for it in VALUE.cross_attention_cache)
      named: '^((?!\S*(cross|encoder))\S+ ){4}'
      imports: &both_caches ["from transformers import DynamicCache, EncoderDecoderCache"]
      flatten: >-
        [tensor for layer in (*VALUE.self_attention_cache, *VALUE.cross_attention_cache) for tensor in layer[:2]]
      build: >-
        EncoderDecoderCache(DynamicCache(zip(TENSORS[0 : 2 * LAYERS : 2], TENSORS[1 : 2 * LAYERS : 2])),
        DynamicCache(zip(TENSORS[2 * LAYERS :: 2], TENSORS[2 * LAYERS + 1 :: 2])))
      names: >-
        [f"PREFIX_{part}{kind}_{layer}" for part in ("", "cross_") for layer in range(LAYERS)
        for kind in ("key", "value")]
      grows: true
    encoder-decoder-cache:
      needs: *two_caches
      imports: *both_caches
      flatten: >-
        [tensor for own, cross in zip(VALUE.self_attention_cache, VALUE.cross_attention_cache)
        for tensor in (*own[:2], *cross[:2])]
      build: >-
        EncoderDecoderCache(DynamicCache(zip(TENSORS[0::4], TENSORS[1::4])),
        DynamicCache(zip(TENSORS[2::4], TENSORS[3::4])))
      names: >-
        [f"PREFIX_{kind}_{layer}" for layer in range(LAYERS)
        for kind in ("key", "value", "cross_key", "cross_value")]
      grows: true
    dict:
      needs: type(VALUE) is dict and all(map(torch.is_tensor, VALUE.values()))
      flatten: list(VALUE.values())
      build: dict(zip(KEYS, TENSORS))
    model-output:
      needs: >-
        isinstance(VALUE, dict) and hasattr(VALUE, "__dataclass_fields__")
        and all(map(torch.is_tensor, VALUE.values()))
      flatten: list(VALUE.values())
      build: CLASS(**dict(zip(KEYS, TENSORS)))
    dataclass:
      needs: >-
        list(VALUE.__dataclass_fields__) == list(vars(VALUE))
        and all(map(torch.is_tensor, vars(VALUE).values()))
      flatten: list(vars(VALUE).values())
      build: CLASS(*TENSORS)
    object:
      needs: "True"
      imports: [import copy]
      helper: |
        def tensors_in(value):
            if isinstance(value, torch.Tensor):
                return [value]
            if not isinstance(value, (dict, list, tuple)):
                value = {} if callable(value) else getattr(value, "__dict__", {})
            items = value.values() if isinstance(value, dict) else value
            return [tensor for item in items for tensor in tensors_in(item)]
      flatten: tensors_in(VALUE)
      build: >-
        copy.deepcopy(SAMPLE, {id(old): new.clone() for old, new in zip(tensors_in(SAMPLE), TENSORS)})
