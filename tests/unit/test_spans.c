#include "unit.h"

#include "report/locate/spans.h"

static void code_stops_at_a_comment_outside_strings(void **state) {
    assert_slice(code_of(STR("  f('#', \"\\\"#\")  # why")), "f('#', \"\\\"#\")");
    assert_slice(code_of(STR("  # only")), "");
}

static void an_expression_ends_where_its_context_goes_on(void **state) {
    assert_slice(expression_at(STR("f(g(a, b) * 2, c)"), 2), "g(a, b) * 2");
    assert_slice(expression_at(STR("if x[1:] > 0:"), 3), "x[1:] > 0");
    assert_slice(expression_at(STR("y = f(a,"), 4), "f(a,");
    assert_slice(expression_at(STR("y"), 9), "");
}

static void a_dict_is_found_by_its_first_key(void **state) {
    assert_slice(dict_with_key_at(STR("f({'a': g(x)}, 1)"), 3), "{'a': g(x)}");
    assert_slice(dict_with_key_at(STR("d['a'] + 1"), 2), "");
    assert_slice(dict_with_key(STR("return {'a': x}, 'ab'"), "a"), "{'a': x}");
}

static void a_call_is_found_by_its_operator(void **state) {
    assert_slice(call_of_operator(STR("y = 2 * F.grid_sample(x, g) + 1"), "grid_sampler"),
                 "F.grid_sample(x, g)");
    assert_slice(call_of_operator(STR("torch.fft.rfft( x ).abs()"), "fft_rfft"),
                 "torch.fft.rfft( x )");
    assert_slice(call_of_operator(STR("x.abs().lgamma_()"), "lgamma_"), "lgamma_()");
    assert_slice(call_of_operator(STR("x.max()"), "max_unpool2d"), "");
    assert_slice(call_of_operator(STR("def median(x):"), "median"), "");
}

static void a_submodule_is_found_where_it_is_called(void **state) {
    assert_slice(call_of_submodule(STR("y = self.up[i](x) + 1"), "up"), "self.up[i](x)");
    assert_slice(call_of_submodule(STR("self.up = nn.Upsample(2)"), "up"), "");
    assert_slice(call_of_submodule(STR("self."), "up"), "");
}

static void an_assignment_is_found_by_its_variable(void **state) {
    assert_slice(assigned_to(STR("  d: Dict[str, int] = {}"), "d"), "{}");
    assert_slice(assigned_to(STR("d == e"), "d"), "");
    assert_slice(assigned_to(STR("d[0] = e"), "d"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(code_stops_at_a_comment_outside_strings),
        TEST(an_expression_ends_where_its_context_goes_on),
        TEST(a_dict_is_found_by_its_first_key),
        TEST(a_call_is_found_by_its_operator),
        TEST(a_submodule_is_found_where_it_is_called),
        TEST(an_assignment_is_found_by_its_variable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
