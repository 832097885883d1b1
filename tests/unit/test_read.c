#include "../tests/unit/unit.h"
#include "read/detect/detect.h"
#include "read/torchscript/torchscript.h"
#include "unit.h"

static const Type *type_of(Arena *arena, const char *text) {
    Scanner scanner = scanner_start(arena, str_from(text));
    const Type *type = parse_type(&scanner, graph_new(arena, DIALECT_TORCHSCRIPT));
    assert_null(scanner.damage.cause);
    assert_int_equal(scan_rest(&scanner).size, 0);
    return type;
}

static const Literal *literal_of(Arena *arena, const char *text) {
    Scanner scanner = scanner_start(arena, str_from(text));
    return parse_attribute_value(&scanner);
}

static void tensor_types_keep_what_is_known(void **state) {
    const Type *type = type_of(*state, "Half(*, 3, strides=[3, 1], requires_grad=1, device=cpu)");
    assert_true(type->dtype == DTYPE_FLOAT16 && type->requires_grad && type->sizes.count == 2);
    assert_true(type_size(type, 0) == SIZE_UNKNOWN && type_size(type, -1) == 3);
    assert_int_equal(type_bytes(type_of(*state, "Double(3:4, 4:1)")), 96);
    assert_true(type_of(*state, "Long()")->has_rank);
    assert_false(type_of(*state, "Long")->has_rank);
}

static void container_types_nest(void **state) {
    const Type *type = type_of(*state, "Dict(str, NamedTuple(a : Tensor, n : int?)[])");
    assert_string_equal(type_annotation(*state, type),
                        "Dict[str, List[Tuple[Tensor, Optional[int]]]]");
}

static void literals_keep_their_values(void **state) {
    assert_true(literal_of(*state, "{-7}")->integer == -7);
    assert_true(literal_of(*state, "1.e-2")->real == 0.01);
    assert_string_equal(literal_of(*state, "\"a\\\"\\n\\101\"")->string, "a\"\nA");
    const Literal *dict = literal_of(*state, "{\"k\": (1, None), 2: []}");
    assert_true(dict->kind == LITERAL_DICT && dict->items.count == 4);
    assert_int_equal(dict->items.items[1]->items.items[1]->kind, LITERAL_NONE);
}

static void printed_tensors_are_not_mistaken_for_numbers(void **state) {
    assert_int_equal(literal_of(*state, " 1  2 [ CPULongType{2} ]")->kind, LITERAL_OPAQUE);
    assert_int_equal(literal_of(*state, "(1,.,.) = 1 [ CPULongType{1,1,1} ]")->kind,
                     LITERAL_OPAQUE);
    assert_int_equal(literal_of(*state, "{(1,2)}")->kind, LITERAL_OPAQUE);
    assert_int_equal(literal_of(*state, "[<Tensors>]")->kind, LITERAL_OPAQUE);
}

// ir_version 8; a graph with the node y = Add(x, w), the input x, and the 4-byte initializer w.
static void onnx_becomes_the_same_ir(void **state) {
    Input input = read_input(*state, "-",
                             STR("\x08\x08\x3a\x24"
                                 "\x0a\x0e\x0a\x01x\x0a\x01w\x12\x01y\x22\x03"
                                 "Add"
                                 "\x5a\x03\x0a\x01x"
                                 "\x2a\x0d\x08\x01\x10\x01\x42\x01w\x4a\x04wxyz"));
    assert_int_equal(input.kind, INPUT_UNDERSTOOD);
    const Graph *graph = input.graphs.items[0];
    const Node *add = graph->body->nodes.items[0];
    assert_string_equal(add->op, "onnx::Add");
    assert_ptr_equal(node_input(add, 0), graph->body->parameters.items[0]);
    assert_int_equal(type_bytes(node_input(add, 1)->type), 4);
    assert_int_equal(graph->weights.items[0].bytes, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(tensor_types_keep_what_is_known), TEST(container_types_nest),
        TEST(literals_keep_their_values),      TEST(printed_tensors_are_not_mistaken_for_numbers),
        TEST(onnx_becomes_the_same_ir),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
