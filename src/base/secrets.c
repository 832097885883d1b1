#include "base/base.h"

#include <ctype.h>

// A shorter value is a switch such as "true", and hiding it would garble ordinary text.
enum { SHORTEST_SECRET = 6 };

static bool ends_with_one_of(Str word, const char *endings) {
    for (Str rest = str_from(endings); rest.size;)
        if (str_ends_with(word, str_split(&rest, ' ')))
            return true;
    return false;
}

// Also in the plural, or numbered.
static bool is_secret_word(Str word) {
    while (word.size && is_digit(str_end(word)[-1]))
        word.size--;
    word.size -= str_ends_with(word, STR("s")) && !str_ends_with(word, STR("ss"));
    if (is_one_of(word, "bypass compass monkey"))
        return false;
    return is_one_of(word, "auth authorization pat pw sig") ||
           ends_with_one_of(
               word,
               "cookie credential key pass passphrase passwd password pwd secret signature token");
}

// By whole words, so TOKENIZERS_PARALLELISM is none. HF_TOKEN_PATH only says where one is kept, and
// PAD_TOKEN and sort_key use the word in another sense.
static bool is_secret_name(Arena *arena, Str name) {
    char *words = str_copy(arena, name);
    for (char *at = words; *at; at++)
        *at = (char)(*at == '-' ? '_' : tolower((unsigned char)*at));
    Str rest = str_from(words);
    if (is_one_of(rest, "pwd oldpwd") ||
        is_one_of(str_after_last(rest, '_'), "dir file name path sock type user"))
        return false;
    for (Str previous = STR("_"); rest.size;) {
        Str word = str_split(&rest, '_');
        if (is_secret_word(word) &&
            !is_one_of(previous, "bos cache cls eos mask max pad public sep sort unk"))
            return true;
        previous = word;
    }
    return false;
}

// As Python's repr() and JSON write it.
static Str with_escapes(Arena *arena, Str text, char quote) {
    Buf escaped = {.arena = arena};
    for (size_t i = 0; i < text.size; i++) {
        buf_repeat(&escaped, '\\', text.data[i] == '\\' || text.data[i] == quote);
        buf_putc(&escaped, text.data[i]);
    }
    return buf_str(&escaped);
}

static void add_secret(Arena *arena, Secrets *secrets, Str value) {
    vec_push(arena, secrets, value);
    for (const char *quote = "'\""; *quote; quote++) {
        Str escaped = with_escapes(arena, value, *quote);
        if (escaped.size > value.size)
            vec_push(arena, secrets, escaped);
    }
}

// A private key has many lines, and a report may quote any one of them.
Secrets secrets_in_environment(Arena *arena) {
    Secrets secrets = {0};
    Strings entries = current_environment(arena);
    for (uint32_t i = 0; i < entries.count; i++) {
        Str value = str_from(entries.items[i]);
        if (!is_secret_name(arena, str_split(&value, '=')))
            continue;
        while (value.size) {
            Str line = str_trim(str_split(&value, '\n'));
            if (line.size >= SHORTEST_SECRET)
                add_secret(arena, &secrets, line);
        }
    }
    return secrets;
}

void adopt_secrets(Arena *arena, Strings entries) {
    const char *earlier = environment_variable(ADOPTED_SECRETS);
    Buf lines = {.arena = arena};
    buf_puts(&lines, earlier ? earlier : "");
    for (uint32_t i = 0; i < entries.count; i++) {
        Str value = str_from(entries.items[i]);
        if (is_secret_name(arena, str_split(&value, '=')))
            buf_printf(&lines, "\n%s", str_copy(arena, value));
    }
    set_environment_variable(ADOPTED_SECRETS, buf_text(&lines));
}

typedef struct {
    Arena *arena;
    Str text;
    char *copy; // NULL until something is hidden.
} Mask;

static void hide(Mask *mask, Str part) {
    if (!part.size)
        return;
    if (!mask->copy)
        mask->copy = str_copy(mask->arena, mask->text);
    memset(mask->copy + (part.data - mask->text.data), '*', part.size);
}

// Moves `*rest` past the next `needle`, if there is one.
static bool skip_past(Str *rest, Str needle) {
    size_t at = str_find(*rest, needle);
    if (at != STR_NOT_FOUND)
        *rest = str_drop(*rest, at + needle.size);
    return at != STR_NOT_FOUND;
}

static Str up_to_any(Str text, const char *stops) {
    size_t size = 0;
    while (size < text.size && !is_any_of(text.data[size], stops))
        size++;
    return str_take(text, size);
}

// Long texts are abbreviated with "...", which may fall inside a secret.
static void hide_cut_value(Mask *mask, Str secret) {
    for (Str after = mask->text; skip_past(&after, STR("..."));) {
        Str before = str_between(mask->text.data, after.data - strlen("..."));
        for (size_t size = SHORTEST_SECRET; size < secret.size; size++) {
            if (str_ends_with(before, str_take(secret, size)))
                hide(mask, str_drop(before, before.size - size));
            if (str_starts_with(after, str_drop(secret, secret.size - size)))
                hide(mask, str_take(after, size));
        }
    }
}

// A password such as "example" or "postgres".
static bool is_plain_word(Str secret) {
    enum { LONGEST_WORD = 12 };
    for (size_t i = 0; i < secret.size; i++)
        if (secret.data[i] < 'a' || secret.data[i] > 'z')
            return false;
    return secret.size <= LONGEST_WORD;
}

// As a part of a path or an identifier, or as the whole of a record's field.
static bool is_used_as_name(Str before, Str after) {
    bool is_joined_left =
        before.size && (is_word(str_end(before)[-1]) || is_any_of(str_end(before)[-1], "/."));
    bool has_extension = after.size > 1 && *after.data == '.' && is_word(after.data[1]);
    bool is_joined_right = after.size && (is_word(*after.data) || is_any_of(*after.data, "/("));
    return is_joined_left || is_joined_right || has_extension || str_ends_with(before, STR("::")) ||
           (!before.size && !after.size);
}

static void hide_value(Mask *mask, Str secret) {
    for (Str rest = mask->text; skip_past(&rest, secret);) {
        Str found = {rest.data - secret.size, secret.size};
        if (!is_plain_word(secret) ||
            !is_used_as_name(str_between(mask->text.data, found.data), rest))
            hide(mask, found);
    }
    hide_cut_value(mask, secret);
}

// "user:password" or "token" before the "@", in what follows a URL's "://". People leave a "/" in
// a password unescaped, so one ends the search only after a host or a port.
static Str user_info(Str url) {
    Str authority = up_to_any(url, "/?#");
    Str after_colon = authority;
    int64_t port = 0;
    str_split(&after_colon, ':');
    bool has_password = after_colon.size && !str_to_int(after_colon, &port);
    Str searched = has_password && !str_contains(authority, STR("@")) ? url : authority;
    if (str_contains(searched, STR("@")) && !str_contains(searched, STR("/@")))
        return str_between(url.data, str_after_last(searched, '@').data - 1);
    bool is_cut = has_password && str_ends_with(url, STR("..."));
    return str_take(url, is_cut ? url.size - strlen("...") : 0);
}

static void hide_user_info(Mask *mask, Str url) {
    Str password = user_info(url);
    Str user = str_split(&password, ':');
    // A token may stand in the user's place, as in https://TOKEN:x-oauth-basic@host.
    enum { LONGEST_USER_NAME = 19 };
    if (password.size ? user.size > LONGEST_USER_NAME : !str_equals(user, STR("git")))
        hide(mask, user);
    hide(mask, password);
}

// urllib3 quotes a URL without its scheme and host, so a query counts wherever it stands.
static void hide_query_values(Mask *mask, Str opening) {
    for (Str rest = mask->text; skip_past(&rest, opening);) {
        Str name = up_to_any(rest, "=?&#; \t\r\n");
        rest = str_drop(rest, name.size);
        if (!str_starts_with(rest, STR("=")) || !is_secret_name(mask->arena, name))
            continue;
        Str value = up_to_any(str_drop(rest, 1), "&#;) \t\r\n\"'`<>\\");
        hide(mask, value);
        rest = str_drop(rest, 1 + value.size);
    }
}

Str without_secrets(Arena *arena, const Secrets *secrets, Str text) {
    Mask mask = {arena, text};
    for (uint32_t i = 0; i < secrets->count; i++)
        hide_value(&mask, secrets->items[i]);
    enum { LONGEST_USER_INFO = 4096 };
    for (Str rest = text; skip_past(&rest, STR("://"));)
        hide_user_info(&mask, up_to_any(str_take(rest, LONGEST_USER_INFO), " \t\r\n\"`<>,"));
    for (const char *opening = "?&#;"; *opening; opening++)
        hide_query_values(&mask, (Str){opening, 1});
    return mask.copy ? (Str){mask.copy, text.size} : text;
}
