// The operators that a model calls. Each that reaches an output goes to its exporter's checks.
#include "check/source/source.h"

static void record(Machine *m, Invocation call, const char *op, const Term *result) {
    if (!m->export || m->path.is_hidden || m->export->skips_operators)
        return;
    Operation operation = {occasion(m), call, op, .is_scripted = m->path.is_scripted};
    if (call.args && call.args->blamed.node)
        operation.when.at = call.args->blamed;
    bool is_tuple = is_closed_sequence(result);
    for (uint32_t i = 0; i < (is_sequence(result) ? result->items.count : 1); i++) {
        const Term *each = is_sequence(result) ? result->items.items[i] : result;
        if (each->flow && (is_tuple || !i))
            vec_push(m->arena, &operation.results, each->flow);
        operation.origin = each->origin;
    }
    vec_push(m->arena, &m->export->operations, operation);
}

// F.dropout(input, p=0.5, training=True)
static void check_dropout(Machine *m, const Args *args, const Term *result) {
    const Term *rate = argument_of(args, 1, "p");
    bool is_left_on =
        !argument_of(args, 2, "training") && !args->has_star && !args->has_double_star;
    bool may_drop = !rate || truth_of(rate) != ANSWER_NO;
    if (is_left_on && may_drop && is_training(m, m->export->model) == ANSWER_NO)
        suspect(m, MSG_TRAINING_MODE_FUNCTIONAL, (Facts){0}, result);
}

void on_construct(Machine *m, MessageId message, const char *op, const Term *result) {
    const SourceExport *export = m->export;
    if (!export || capture_of(m) == CAPTURE_PROGRAM || !export->knows_opset ||
        export->skips_operators || !probe_fails(message, export->setting.target))
        return;
    Facts facts = {.op = op, .opset = format(m->arena, "%d", export->setting.target.opset)};
    suspect(m, message, facts, result);
}

// Under tracing a size is a tensor, which may stand in a tuple of ints but not for one.
static void check_kernel(Machine *m, const Args *args) {
    const Term *kernel = argument_of(args, 1, "kernel_size");
    Answer is_taken = has_trait(m->export->setting.target.release, TRAIT_TAKES_TRACED_KERNEL);
    if (!term_is(kernel, TERM_INT) || kernel->origin != FROM_SIZE || is_taken == ANSWER_YES)
        return;
    Suspect *found = suspect(m, MSG_NON_CONSTANT_ARGUMENT_TRACED_KERNEL, (Facts){0}, NULL);
    if (is_taken == ANSWER_UNKNOWN)
        found->finding.condition = phrases[PHRASE_MAY_TAKE_TRACED_SIZE];
}

void record_invocation(Machine *m, Invocation call, const Term *result) {
    if (call.callable)
        record(m, call, NULL, result);
}

void on_operation(Machine *m, Invocation invocation, const Term *result) {
    const char *name = invocation.callable->name;
    if (!m->export)
        return;
    if (starts_with(name, "torch.nn.functional.dropout"))
        check_dropout(m, invocation.args, result);
    if (capture_of(m) == CAPTURE_TRACE && (strstr(name, ".max_pool") || strstr(name, ".avg_pool")))
        check_kernel(m, invocation.args);
    record_invocation(m, invocation, result);
    record_invocation(m, lower_wrapper(m, invocation), result);
}

void on_slice(Machine *m, Term *tensor, Term *const bounds[3], const Term *result) {
    if (capture_of(m) == CAPTURE_PROGRAM) {
        check_slice_bound(m, bounds[0]);
        check_slice_bound(m, bounds[1]);
    } else if (m->export) {
        record_invocation(m, lower_slice(m, tensor, bounds), result);
    }
}

void on_custom_operator(Machine *m, const char *name, const Term *result) {
    record(m, (Invocation){0}, name, result);
}

void on_higher_order(Machine *m, const char *name, const Term *result) {
    if (capture_of(m) == CAPTURE_PROGRAM)
        record(m, (Invocation){0}, name, result);
}

// Adds the finding unless the user translates the operator.
static void keep_unless_translated(Machine *m, Findings *kept, const Finding *found) {
    bool is_dynamo = m->export->setting.exporter == EXPORTER_DYNAMO;
    Answer is_translated = registers_translation(m, found->facts.op);
    if (is_dynamo && is_translated != ANSWER_YES && found->facts.culprit &&
        registers_translation(m, found->facts.culprit) == ANSWER_YES)
        return;
    if (is_translated == ANSWER_YES)
        return;
    Finding *finding = add_finding(kept, found->message, found->facts);
    *finding = *found;
    if (is_translated == ANSWER_UNKNOWN && finding_level(finding) == LEVEL_ERROR)
        finding->condition = phrases[PHRASE_OWN_TRANSLATION];
    if (registers_symbolic(m, finding->facts.op) == ANSWER_YES)
        vec_push(m->arena, &finding->more_help,
                 phrases[is_dynamo ? PHRASE_SYMBOLIC_UNUSED : PHRASE_SYMBOLIC_FOR_OTHER_OPSET]);
    finding->graph = NULL;
    finding->node = NULL;
    finding->flow = (Steps){0};
}

static void keep_all(Machine *m, Findings *kept, Findings findings) {
    for (uint32_t i = 0; i < findings.list.count; i++)
        keep_unless_translated(m, kept, findings.list.items[i]);
}

// `traced` is the operator that the tracer records, or NULL under torch.export, which never sees
// a convolution as aten::_convolution.
static bool may_be_called(Arena *arena, const CallForm *form, const char *traced) {
    if (!form->op)
        return false;
    return traced ? equals(traced, without_overload(arena, form->op))
                  : !starts_with(form->op, "aten::_convolution");
}

// A call that fits several overloads fails only if they all do.
// Returns whether it does.
static bool check_forms(Machine *m, Findings *kept, const Operation *operation, const char *op) {
    Invocation call = operation->call;
    call.has_tensor_numbers = op && !count_fitting_forms(call);
    bool is_any = !op && !count_fitting_forms(call);
    Findings first = {0};
    for (size_t i = 0; i < call.callable->form_count; i++) {
        const CallForm *form = &call.callable->forms[i];
        if (!may_be_called(m->arena, form, op) || (!is_any && !form_fits(call, form)))
            continue;
        Findings found = check_alone(m, operation, op ? op : form->op, is_any ? NULL : form);
        if (!found.list.count)
            return false;
        first = first.list.count ? first : found;
    }
    if (!first.list.count && op)
        first = check_alone(m, operation, op, NULL);
    keep_all(m, kept, first);
    return first.list.count;
}

// Likewise, it is translated wrongly only if they all are.
static void check_forms_numbers(Machine *m, Findings *kept, const Operation *operation) {
    const Callable *callable = operation->call.callable;
    const Finding *first = NULL;
    for (size_t i = 0; i < callable->form_count; i++) {
        const CallForm *form = &callable->forms[i];
        if (!form->op || !form_fits(operation->call, form))
            continue;
        const Finding *found = check_numbers_alone(m, operation, form);
        if (!found)
            return;
        first = first ? first : found;
    }
    if (first)
        keep_unless_translated(m, kept, first);
}

// Scripting keeps the operators that Python names, and a C++ function's name is its operator's.
static bool is_recorded(const Operation *operation, const Trace *trace, Release release) {
    const CallForm *form = operation->call.callable->forms;
    if (release < trace->first || release > trace->last)
        return false;
    return !operation->is_scripted || (form->op && starts_with(form->op, trace->op));
}

static void check_operation(Machine *m, Findings *kept, const Operation *operation) {
    const Callable *callable = operation->call.callable;
    Setting setting = m->export->setting;
    bool is_dynamo = setting.exporter == EXPORTER_DYNAMO;
    if (!callable) {
        keep_all(m, kept, check_alone(m, operation, operation->op, NULL));
        return;
    }
    bool fails = is_dynamo && check_forms(m, kept, operation, NULL);
    // torch.export records other ATen operators than the tracer, but the same ones of a library.
    for (size_t i = 0; i < callable->trace_count; i++) {
        const Trace *trace = &callable->traces[i];
        if (is_recorded(operation, trace, setting.target.release) &&
            !(is_dynamo && starts_with(trace->op, "aten::")))
            fails |= check_forms(m, kept, operation, trace->op);
    }
    if (!fails)
        check_forms_numbers(m, kept, operation);
}

static void spell_text(Buf *key, const char *text) { buf_add(key, (Str){text, strlen(text) + 1}); }

// Spells all that check_alone() reads of a value.
static void spell_value(Buf *key, const Term *term, uint32_t depth) {
    char traits[] = {'(',
                     (char)term->kind,
                     (char)term->origin,
                     (char)term->dtype,
                     (char)term->has_rank,
                     (char)term->is_open,
                     (char)(term->axis != NULL),
                     (char)(term->tensor_axis != NULL),
                     (char)term->is_known};
    buf_add(key, (Str){traits, sizeof traits});
    if (is_number(term) && term->is_known)
        buf_add(key, (Str){(const char *)&term->real, sizeof term->real});
    else if (string_of(term))
        spell_text(key, term->text);
    for (uint32_t i = 0; depth && term->kind <= TERM_LIST && i < term->items.count; i++)
        spell_value(key, term->items.items[i], depth - 1);
    buf_putc(key, ')');
}

// Operations with the same key get the same verdict, as those of identical layers do.
static Str operation_key(Arena *arena, const Operation *operation) {
    Buf key = {.arena = arena};
    uintptr_t head[] = {(uintptr_t)operation->when.at.node, (uintptr_t)operation->call.callable,
                        operation->is_scripted};
    buf_add(&key, (Str){(const char *)head, sizeof head});
    spell_text(&key, operation->op ? operation->op : "");
    const Args *lists[] = {operation->call.args, operation->call.settings};
    for (size_t i = 0; i < countof(lists); i++)
        for (uint32_t j = 0; lists[i] && j < lists[i]->list.count; j++)
            spell_value(&key, lists[i]->list.items[j].value, 2);
    return buf_str(&key);
}

static Use use_of_results(const Operation *operation) {
    Use use = USE_NONE;
    for (uint32_t i = 0; i < operation->results.count; i++)
        if (operation->results.items[i]->use > use)
            use = operation->results.items[i]->use;
    return use;
}

// The TorchScript exporter computes beforehand what does not depend on inputs or weights, and its
// old releases drop an update in place that they cannot translate.
static Answer reaches_translation(const SourceExport *export, const Operation *operation) {
    if (export->setting.exporter != EXPORTER_TORCHSCRIPT)
        return ANSWER_YES;
    const Callable *callable = operation->call.callable;
    const char *op = callable ? callable->forms->op : NULL;
    Origin origin = op && operator_is(op, OPERATOR_RANDOM) ? FROM_INPUT : operation->origin;
    if (origin < FROM_SIZE)
        return ANSWER_NO;
    bool may_be_folded = origin < (operation->is_scripted ? FROM_INPUT : FROM_WEIGHT);
    bool may_be_dropped = callable && is_in_place(callable->name) &&
                          !has_behaviour(TRANSLATES_IN_PLACE_UPDATES, export->setting.target);
    return may_be_folded || may_be_dropped ? ANSWER_UNKNOWN : ANSWER_YES;
}

static void add_suspects(Machine *m, const Operation *operation, const Finding *finding) {
    for (uint32_t i = 0; i < operation->results.count; i++)
        vec_push(m->arena, &m->export->suspects,
                 ((Suspect){operation->when, *finding, operation->results.items[i]}));
}

static int64_t lowest_opset(const Finding *finding) {
    int64_t opset = 0;
    return str_to_int(str_from(finding->facts.lowest), &opset) ? opset : 0;
}

// That the model cannot be converted to its opset is one fact about the call.
static void report_unconverted(Machine *m, Findings unconverted) {
    enum { MOST_NAMES = 3 };
    Finding finding = *unconverted.list.items[0];
    for (uint32_t i = 1; i < unconverted.list.count; i++)
        if (lowest_opset(unconverted.list.items[i]) > lowest_opset(&finding))
            finding = *unconverted.list.items[i];
    Strings names = {0};
    Map listed = {0};
    for (uint32_t i = 0; i < unconverted.list.count; i++) {
        Facts facts = unconverted.list.items[i]->facts;
        bool is_highest = equals(facts.lowest, finding.facts.lowest);
        if (is_highest && map_add(m->arena, &listed, str_from(facts.op)))
            vec_push(m->arena, &names, facts.op);
    }
    finding.facts.op = join(m->arena, names, MOST_NAMES);
    add_source_finding(m, (Occasion){m->export->call, false, m->path.guard}, finding);
}

void check_operations(Machine *m) {
    Map checked = {0};
    Findings unconverted = {m->arena};
    for (uint32_t i = 0; i < m->export->operations.count; i++) {
        Operation operation = m->export->operations.items[i];
        Answer is_translated = reaches_translation(m->export, &operation);
        if (use_of_results(&operation) == USE_NONE || is_translated == ANSWER_NO)
            continue;
        operation.when.is_unsure |= is_translated == ANSWER_UNKNOWN;
        if (checked.count == LIMIT_OPERATIONS) {
            cut_short(m, BOUND_STEPS);
            break;
        }
        Str key = operation_key(m->arena, &operation);
        Findings *found = map_get(&checked, key);
        if (!found) {
            found = arena_new(m->arena, Findings);
            found->arena = m->arena;
            map_put(m->arena, &checked, key, found);
            check_operation(m, found, &operation);
        }
        for (uint32_t j = 0; j < found->list.count; j++)
            if (found->list.items[j]->message == MSG_OPSET_TOO_LOW_NOT_CONVERTED)
                vec_push(m->arena, &unconverted.list, found->list.items[j]);
            else
                add_suspects(m, &operation, found->list.items[j]);
    }
    if (unconverted.list.count && !m->export->is_guess)
        report_unconverted(m, unconverted);
}
