// What lock files and lists of requirements say of the packages' versions. Each format is read
// line by line, which is how the tools that write them lay them out.
#include "project/project.h"

#include <ctype.h>

// Names are compared as pip does: in either case, and with - for _.
static bool find_package(Arena *arena, Str name, Package *package) {
    static const char *const names[PACKAGE_COUNT] = {
        [PACKAGE_TORCH] = "torch pytorch", // The second is conda's name.
        [PACKAGE_ONNXSCRIPT] = "onnxscript",
        [PACKAGE_ONNXRUNTIME] = ("onnxruntime onnxruntime-gpu onnxruntime-directml "
                                 "onnxruntime-openvino onnxruntime-qnn onnxruntime-training"),
    };
    char *normal = str_copy(arena, name);
    for (char *at = normal; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower((unsigned char)*at));
    for (*package = 0; *package < PACKAGE_COUNT; ++*package)
        if (is_one_of(str_from(normal), names[*package]))
            return true;
    return false;
}

// Removes and returns the letters, digits and `others` at the start, and the space after them.
static Str take_word(Str *text, const char *others) {
    size_t size = 0;
    while (size < text->size && (is_word(text->data[size]) || is_any_of(text->data[size], others)))
        size++;
    Str word = str_take(*text, size);
    *text = str_trim(str_drop(*text, size));
    return word;
}

static bool take_sign(Str *text, const char *sign) {
    if (!str_starts_with(*text, str_from(sign)))
        return false;
    *text = str_trim(str_drop(*text, strlen(sign)));
    return true;
}

// "2.4.1" of "2.4.1+cpu", and "2.4" of "2.4.*".
static Str numbers_of(Str version) {
    size_t size = 0;
    while (size < version.size && (is_digit(version.data[size]) || version.data[size] == '.'))
        size++;
    while (size && version.data[size - 1] == '.')
        size--;
    return str_take(version, size);
}

static void add_claim(Claims *claims, Str name, Str version, bool is_lower_bound) {
    Claim claim = {.version = numbers_of(version),
                   is_lower_bound,
                   claims->source,
                   claims->applies == ANSWER_UNKNOWN};
    if (claims->applies != ANSWER_NO && claim.version.size &&
        find_package(claims->arena, name, &claim.package))
        vec_push(claims->arena, &claims->list, claim);
}

// pip and conda leave a "torch-2.4.1+cpu.dist-info", and setuptools a "torch-1.6.0-py3.8.egg-info".
void read_distribution_name(Claims *claims, Str entry) {
    if (!is_one_of(str_after_last(entry, '.'), "dist-info egg-info"))
        return;
    Str name = str_split(&entry, '-');
    add_claim(claims, name, entry, false);
}

static uint32_t count_parts(Str version) {
    uint32_t count = 0;
    for (Str rest = numbers_of(version); rest.size; str_split(&rest, '.'))
        count++;
    return count;
}

// "==2.4.1", "==2.4.*", "~=2.4.1" and Poetry's "~2.4" each allow one release; "~=2.4" allows more.
static void read_specifier(Claims *claims, Str name, Str text) {
    uint32_t parts_to_pin = UINT32_MAX;
    if (take_sign(&text, "~="))
        parts_to_pin = 3;
    else if (take_sign(&text, "===") || take_sign(&text, "==") || take_sign(&text, "=") ||
             take_sign(&text, "~") || (text.size && is_digit(*text.data)))
        parts_to_pin = 2;
    else if (!take_sign(&text, ">=") && !take_sign(&text, ">") && !take_sign(&text, "^"))
        return;
    add_claim(claims, name, text, count_parts(text) < parts_to_pin);
}

// The first two numbers, which order as releases do. onnxscript's start with 0.
static Release release_of(Str version) {
    int64_t major = 0, minor = 0;
    str_to_int(str_split(&version, '.'), &major);
    str_to_int(str_split(&version, '.'), &minor);
    return major < 100 && minor < 1000 ? RELEASE(major, minor) : RELEASE_UNKNOWN;
}

// ">=2.4.1,<2.5" allows one release too.
static void read_specifiers(Claims *claims, Str name, Str text) {
    Str lowest = STR(""), limit = STR("");
    uint32_t before = claims->list.count;
    while (text.size) {
        Str specifier = str_trim(str_split(&text, ','));
        read_specifier(claims, name, specifier);
        if (take_sign(&specifier, ">="))
            lowest = numbers_of(specifier);
        else if (take_sign(&specifier, "<"))
            limit = numbers_of(specifier);
    }
    bool ends_at_release = count_parts(limit) == 2 || str_ends_with(limit, STR(".0"));
    if (ends_at_release && release_of(limit) == release_of(lowest) + 1) {
        claims->list.count = before;
        add_claim(claims, name, lowest, false);
    } else if (claims->list.count == before) {
        add_claim(claims, name, STR("0"), true);
    }
}

// A path or a URL that ends in "torch-2.4.1%2Bcpu-cp311-cp311-linux_x86_64.whl"
static void read_wheel(Claims *claims, Str location) {
    Str file = str_after_last(str_after_last(str_after_last(location, '/'), '@'), ' ');
    Str name = str_split(&file, '-');
    add_claim(claims, name, file, false);
}

// requirement = name [ "[" extras "]" ] [ "(" ] specifiers [ ")" ] [ ";" marker ]
static void read_requirement(Claims *claims, Str line) {
    Str text = str_trim(str_split(&line, ';'));
    claims->applies = marker_holds(line);
    size_t wheel_end = str_find(text, STR(".whl"));
    if (wheel_end != STR_NOT_FOUND) {
        read_wheel(claims, str_take(text, wheel_end));
        return;
    }
    Str name = take_word(&text, "-.");
    if (take_sign(&text, "["))
        str_split(&text, ']');
    text = str_trim(text);
    take_sign(&text, "(");
    read_specifiers(claims, name, text.size && is_any_of(*text.data, "=~<>!") ? text : STR(""));
}

void read_requirements(Claims *claims, Str text) {
    while (text.size) {
        Str rest = str_split(&text, '\n'), line = str_trim(str_split(&rest, '#'));
        if (take_sign(&line, "--requirement") || take_sign(&line, "--constraint") ||
            take_sign(&line, "-r") || take_sign(&line, "-c")) {
            take_sign(&line, "=");
            vec_push(claims->arena, &claims->included, str_copy(claims->arena, line));
        } else {
            read_requirement(claims, line);
        }
    }
}

// Removes a line of TOML up to the end of its next string, and returns that. Empty at a comment.
static Str take_string(Str *line) {
    while (line->size && !is_any_of(*line->data, "\"'#"))
        *line = str_drop(*line, 1);
    if (!line->size || *line->data == '#')
        return *line = STR("");
    char quote = *line->data;
    *line = str_drop(*line, 1);
    return str_split(line, quote);
}

// Removes the rest of a list in uv.lock, which has a line for each marker.
static bool may_any_hold(Str *text) {
    bool may_hold = false;
    for (Str line = {0}; text->size && !take_sign(&line, "]");) {
        line = str_trim(str_split(text, '\n'));
        if (str_starts_with(line, STR("\"")))
            may_hold |= marker_holds(take_string(&line)) != ANSWER_NO;
    }
    return may_hold;
}

// Each package is a table with `name = "torch"`, and after that `version = "2.4.1"`. Where
// platforms get different versions, each has a table, which then says whom it is for.
void read_lock_file(Claims *claims, Str text) {
    uint32_t before = claims->list.count;
    for (Str name = {0}; text.size;) {
        Str line = str_trim(str_split(&text, '\n'));
        bool is_claimed = claims->list.count > before;
        if (take_sign(&line, "[")) {
            name = STR("");
            before = claims->list.count;
        } else if (take_sign(&line, "name = ")) {
            name = take_string(&line);
        } else if (name.size && take_sign(&line, "version = ")) {
            add_claim(claims, name, take_string(&line), false);
        } else if (is_claimed && str_equals(line, STR("resolution-markers = ["))) {
            claims->list.count = may_any_hold(&text) ? claims->list.count : before;
        }
    }
}

// torch = "2.4.1", or torch = { version = "2.4.1", source = "cpu" }, or a list of such tables.
// Returns the name, which is that of the line before if this one goes on with a list.
static Str read_poetry_dependency(Claims *claims, Str line, Str name) {
    if (!str_starts_with(line, STR("{"))) {
        name = str_starts_with(line, STR("\"")) ? take_string(&line) : take_word(&line, "-.");
        line = str_trim(line);
        if (!take_sign(&line, "="))
            return name;
    }
    bool has_marker = str_contains(line, STR("platform")) || str_contains(line, STR("markers")) ||
                      str_contains(line, STR("python"));
    claims->applies = has_marker ? ANSWER_UNKNOWN : ANSWER_YES;
    if (!str_contains(line, STR("{")))
        read_specifiers(claims, name, take_string(&line));
    for (size_t at; (at = str_find(line, STR("version"))) != STR_NOT_FOUND;) {
        line = str_drop(line, at + 1);
        read_specifiers(claims, name, take_string(&line));
    }
    return name;
}

// Whether the key's value is a list of requirements that are installed with the project.
static bool lists_requirements(Str table, Str key) {
    if (is_one_of(table, "project tool.uv"))
        return str_contains(key, STR("dependencies")) && !str_contains(key, STR("build"));
    return is_one_of(table, "project.optional-dependencies dependency-groups");
}

void read_pyproject(Claims *claims, Str text) {
    Str table = STR(""), key = STR("");
    while (text.size) {
        Str line = str_trim(str_split(&text, '\n'));
        if (take_sign(&line, "[")) {
            table = str_split(&line, ']');
        } else if (str_starts_with(table, STR("tool.poetry")) &&
                   str_ends_with(table, STR("dependencies"))) {
            key = read_poetry_dependency(claims, line, key);
        } else {
            key = line.size && is_word(*line.data) ? take_word(&line, "-.") : key;
            while (line.size && lists_requirements(table, key))
                read_requirement(claims, take_string(&line));
        }
    }
}

static bool allows(const Claim *claim, Release release) {
    Release claimed = release_of(claim->version);
    return claim->is_lower_bound ? claimed <= release : claimed == release;
}

// Claims that differ are for different versions of Python or extras, and which of those is in use
// is unknown. A pin under such a marker may be the exception to a claim that allows more.
const Claim *agreed_version(const Claims *claims, Package package) {
    const Claim *all = claims->list.items, *pin = NULL;
    for (uint32_t i = 0; i < claims->list.count; i++) {
        bool is_firmer = !pin || (pin->is_conditional && !all[i].is_conditional);
        if (all[i].package == package && !all[i].is_lower_bound && is_firmer)
            pin = &all[i];
    }
    for (uint32_t i = 0; i < claims->list.count && pin; i++) {
        bool is_exception = pin->is_conditional && all[i].is_lower_bound;
        if (all[i].package == package &&
            (is_exception || !allows(&all[i], release_of(pin->version))))
            return NULL;
    }
    return pin;
}

bool rules_out(const Claims *claims, const Claim *pin) {
    bool is_claimed = false;
    for (uint32_t i = 0; i < claims->list.count; i++) {
        const Claim *claim = &claims->list.items[i];
        if (claim->package == pin->package && allows(claim, release_of(pin->version)))
            return false;
        is_claimed |= claim->package == pin->package;
    }
    return is_claimed;
}
