// Bounds on what an input may ask of us.
#pragma once

enum {
    // Blocks, types and constants in IR text. CPython stops at 100 levels of indentation, and an
    // elif chain adds a block for each arm.
    LIMIT_TEXT_NESTING = 400,
    // Protobuf messages. The library's own default, so ONNX Runtime refuses anything deeper too.
    LIMIT_PROTO_NESTING = 100,
    // A Python source file is read only to show its lines; a larger one is not source.
    LIMIT_SOURCE_MIB = 16,
    // The Python files of one folder that are searched for what a graph does not show.
    LIMIT_NEARBY_SOURCES = 200,
    // A pipe cannot be mapped, so a long one is copied to a temporary file.
    LIMIT_STREAM_MIB = 4096,
    // All that is read from one archive, which never includes weights. A program takes about 3 KB
    // for each node.
    LIMIT_UNPACKED_MIB = 512,
    // A program's JSON deflates about 50-fold, and deflate's own ceiling is near 1,030.
    LIMIT_ZIP_RATIO = 300,
    LIMIT_ANY_RATIO_MIB = 8,
};
