// Resampling, regions, and moves between channels and space.
#include "check/onnx/infer/infer.h"

// Implementations multiply in float or in double.
static int64_t scaled(Inference *v, int64_t size, double scale) {
    enum { EXACT_IN_FLOAT = 1 << 24 };
    if (scale <= 0)
        conflict(v, MSG_SHAPE_MISMATCH_ARGUMENT,
                 (Facts){.name = "a scale",
                         .found = format(text_arena(v), "%g", scale),
                         .expected = phrases[PHRASE_POSITIVE]});
    if (scale == 1)
        return size;
    double exact = (double)size * scale;
    if (!is_fixed(size) || !(exact >= 0 && exact < EXACT_IN_FLOAT))
        return SIZE_UNKNOWN;
    return (int64_t)exact == (int64_t)(float)exact ? (int64_t)exact : SIZE_UNKNOWN;
}

// An empty tensor stands for an omitted input.
static int64_t length_of_input(const Inference *v, uint32_t index) {
    Shape shape = input_shape(v, index);
    return has_input(v, index) ? element_count(&shape) : 0;
}

static void resize(Inference *v) {
    enum { HAS_SIZES = 11, SIZES = 3 };
    uint32_t scales_index = v->schema->since >= HAS_SIZES ? 2 : 1;
    Shape shape = input_shape(v, 0);
    Numbers axes = attribute_numbers(v, "axes");
    int64_t scale_count = length_of_input(v, scales_index);
    int64_t size_count = length_of_input(v, SIZES);
    if (v->schema->since >= HAS_SIZES && is_fixed(scale_count) && is_fixed(size_count) &&
        !scale_count == !size_count)
        conflict(v, MSG_INVALID_NODE_ONE_OF, (Facts){.names = phrases[PHRASE_SCALES_AND_SIZES]});
    int count = axes.count ? axes.count : shape.rank;
    expect_distinct_axes(v, "axes", axes, shape.rank);
    if (size_count > 0 || scale_count > 0)
        expect_length(v, size_count > 0 ? "sizes" : "scales",
                      size_count > 0 ? size_count : scale_count, count);
    const Contents *scales = scale_count > 0 ? input_contents(v, scales_index) : NULL;
    bool stretches = !find_attribute(v, "keep_aspect_ratio_policy") ||
                     attribute_is(v, "keep_aspect_ratio_policy", "stretch");
    Shape sizes = stretches ? input_as_shape(v, SIZES) : UNKNOWN_SHAPE;
    for (int i = 0; i < count && has_rank(&shape) && !v->has_conflict; i++) {
        int64_t *size = &shape.sizes[expect_axis(v, number_or(axes, i, i), shape.rank)];
        *size = scales && scales->reals && (uint32_t)i < scales->count
                    ? scaled(v, *size, scales->reals[i])
                    : size_at(&sizes, i);
    }
    yield_shape(v, 0, shape);
}

static void grid_sample(Inference *v) {
    Shape x = expect_rank_between(v, 0, 3, MOST_AXES);
    Shape grid = expect_rank(v, 1, x.rank);
    if (!has_rank(&x) || !has_rank(&grid))
        return;
    expect_size(v, 1, -1, x.rank - 2);
    Shape result = SHAPE(expect_equal(v, 0, x.sizes[0], 1, grid.sizes[0]), x.sizes[1]);
    push_sizes(&result, shape_part(&grid, 1, grid.rank - 1));
    yield_shape(v, 0, result);
}

static void affine_grid(Inference *v) {
    expect_rank(v, 1, 1);
    Shape size = input_as_shape(v, 1);
    if (size.rank != 4 && size.rank != 5)
        return;
    Shape result = with_axis_removed(&size, 1);
    push_size(&result, size.rank - 2);
    yield_shape(v, 0, result);
}

static int64_t as_size(int64_t number) { return number < 0 ? SIZE_UNKNOWN : number; }

static void roi_align(Inference *v) {
    Shape x = expect_rank(v, 0, 4);
    Shape boxes = expect_rank(v, 1, 2);
    Shape owners = expect_rank(v, 2, 1);
    yield_shape(v, 0,
                SHAPE(expect_equal(v, 1, size_at(&boxes, 0), 2, size_at(&owners, 0)),
                      size_at(&x, 1), as_size(attribute_int(v, "output_height", 1)),
                      as_size(attribute_int(v, "output_width", 1))));
}

static void max_roi_pool(Inference *v) {
    Shape x = expect_rank(v, 0, 4);
    Shape boxes = expect_rank(v, 1, 2);
    Numbers pooled = attribute_numbers(v, "pooled_shape");
    if (pooled.is_given)
        expect_length(v, "pooled_shape", pooled.count, 2);
    yield_shape(v, 0,
                SHAPE(size_at(&boxes, 0), size_at(&x, 1), as_size(number_or(pooled, 0, -1)),
                      as_size(number_or(pooled, 1, -1))));
}

static void non_max_suppression(Inference *v) {
    if (is_run(v)) {
        expect_shape(v, 0, SHAPE(SIZE_UNKNOWN, SIZE_UNKNOWN, 4));
        expect_shape(
            v, 1,
            SHAPE(type_size(input_type(v, 0), 0), SIZE_UNKNOWN, type_size(input_type(v, 0), 1)));
    }
    yield_shape(v, 0, SHAPE(SIZE_UNKNOWN, 3));
}

static int64_t divided(Inference *v, int64_t size, int64_t factor) {
    return is_run(v) ? expect_multiple(v, 0, size, factor) : size_quotient(size, factor);
}

static void depth_to_space(Inference *v) {
    Shape x = expect_rank(v, 0, 4);
    int64_t block = attribute_int(v, "blocksize", SIZE_UNKNOWN);
    yield_shape(v, 0,
                SHAPE(size_at(&x, 0), divided(v, size_at(&x, 1), size_product(block, block)),
                      size_product(size_at(&x, 2), block), size_product(size_at(&x, 3), block)));
}

static void space_to_depth(Inference *v) {
    Shape x = expect_rank(v, 0, 4);
    int64_t block = attribute_int(v, "blocksize", SIZE_UNKNOWN);
    int64_t height = divided(v, size_at(&x, 2), block);
    yield_shape(v, 0,
                SHAPE(size_at(&x, 0), size_product(size_at(&x, 1), size_product(block, block)),
                      height, divided(v, size_at(&x, 3), block)));
}

static void col_to_im(Inference *v) {
    Shape x = expect_rank(v, 0, 3);
    Shape image_list = expect_rank(v, 1, 1);
    Shape block_list = expect_rank(v, 2, 1);
    int64_t count = expect_equal(v, 1, size_at(&image_list, 0), 2, size_at(&block_list, 0));
    static const char *const lists[] = {"dilations", "strides", "pads"};
    for (size_t i = 0; i < countof(lists); i++)
        if (attribute_numbers(v, lists[i]).count)
            expect_length(v, lists[i], attribute_numbers(v, lists[i]).count,
                          size_product(count, equals(lists[i], "pads") ? 2 : 1));
    Shape block = input_as_shape(v, 2);
    Shape result = SHAPE(size_at(&x, 0), divided(v, size_at(&x, 1), element_count(&block)));
    push_sizes(&result, input_as_shape(v, 1));
    yield_shape(v, 0, result);
}

static void center_crop_pad(Inference *v) {
    Shape shape = input_shape(v, 0);
    Numbers axes = attribute_numbers(v, "axes");
    Shape sizes = input_as_shape(v, 1);
    int count = axes.is_given ? axes.count : shape.rank;
    expect_distinct_axes(v, "axes", axes, shape.rank);
    expect_length(v, "shape", sizes.rank, count);
    for (int i = 0; i < count && has_rank(&shape) && !v->has_conflict; i++)
        shape.sizes[expect_axis(v, number_or(axes, i, i), shape.rank)] = size_at(&sizes, i);
    yield_shape(v, 0, shape);
}

const InferenceRule image_rules[] = {
    {"Resize Upsample", resize},
    {"GridSample", grid_sample},
    {"AffineGrid", affine_grid},
    {"RoiAlign", roi_align},
    {"MaxRoiPool", max_roi_pool},
    {"NonMaxSuppression", non_max_suppression},
    {"DepthToSpace", depth_to_space},
    {"SpaceToDepth", space_to_depth},
    {"Col2Im", col_to_im},
    {"CenterCropPad", center_crop_pad},
    {0},
};
