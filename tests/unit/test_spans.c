#include "../tests/unit/unit.h"
#include "report/locate/locate.h"
#include "unit.h"

#define LINE(text) source_from_text(*state, "a.py", STR(text)), 1

static void code_stops_at_a_comment_outside_strings(void **state) {
    assert_slice(code_on_line(LINE("  f('#', \"\\\"#\")  # why")), "f('#', \"\\\"#\")");
    assert_slice(code_on_line(LINE("  # only")), "");
}

static void an_expression_ends_where_its_context_goes_on(void **state) {
    assert_slice(expression_at(LINE("f(g(a, b) * 2, c)"), 2), "g(a, b) * 2");
    assert_slice(expression_at(LINE("if x[1:] > 0:\n  pass"), 3), "x[1:] > 0");
    assert_slice(expression_at(LINE("y = f(a,  # first\n  b)"), 4), "f(a,");
    assert_slice(expression_at(LINE("y"), 9), "");
}

static void a_dict_is_found_by_its_first_key(void **state) {
    assert_slice(dict_with_key_at(LINE("f({'a': g(x)}, 1)"), 3), "{'a': g(x)}");
    assert_slice(dict_with_key_at(LINE("d['a'] + 1"), 2), "");
    assert_slice(dict_with_key(LINE("return {'a': x}, 'ab'"), "a"), "{'a': x}");
}

static void a_call_is_found_by_its_operator(void **state) {
    assert_slice(call_of_operator(LINE("y = 2 * F.grid_sample(x, g) + 1"), "grid_sampler"),
                 "F.grid_sample(x, g)");
    assert_slice(call_of_operator(LINE("torch.fft.rfft( x ).abs()"), "fft_rfft"),
                 "torch.fft.rfft( x )");
    assert_slice(call_of_operator(LINE("x.abs().lgamma_()"), "lgamma_"), "lgamma_()");
    assert_slice(call_of_operator(LINE("x.max()"), "max_unpool2d"), "");
    assert_slice(call_of_operator(LINE("def median(x): pass"), "median"), "");
}

static void a_submodule_is_found_where_it_is_called(void **state) {
    assert_slice(call_of_submodule(LINE("y = self.up[i](x) + 1"), "up"), "self.up[i](x)");
    assert_slice(call_of_submodule(LINE("self.up = nn.Upsample(2)"), "up"), "");
    assert_slice(call_of_submodule(LINE("self."), "up"), "");
}

static void an_assignment_is_found_by_its_variable(void **state) {
    assert_slice(assigned_to(LINE("  d: Dict[str, int] = {}"), "d"), "{}");
    assert_slice(assigned_to(LINE("d == e"), "d"), "");
    assert_slice(assigned_to(LINE("d[0] = e"), "d"), "");
}

static void a_string_holds_no_code_and_no_comment(void **state) {
    const Source *source = source_from_text(*state, "a.py", STR("'''\nx.median()  # a\n'''\n"));
    assert_slice(call_of_operator(source, 2, "median"), "");
    assert_slice(comment_near(source, source_line(source, 2).data, false), "");
}

static void an_overlay_stands_for_its_file(void **state) {
    Project project = open_project(*state, "/project", "-", (PathMaps){0});
    assert_null(open_source(&project, "nets/a.py"));
    overlay_source(&project, source_read(*state, "nets/a.py", STR("class Net: pass")).file);
    assert_true(defines(open_source(&project, "/project/nets/a.py"), PY_CLASS, STR("Net")));
    assert_non_null(find_class_source(&project, STR("__torch__.nets.a.Net")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(code_stops_at_a_comment_outside_strings),
        TEST(an_expression_ends_where_its_context_goes_on),
        TEST(a_dict_is_found_by_its_first_key),
        TEST(a_call_is_found_by_its_operator),
        TEST(a_submodule_is_found_where_it_is_called),
        TEST(an_assignment_is_found_by_its_variable),
        TEST(a_string_holds_no_code_and_no_comment),
        TEST(an_overlay_stands_for_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
