// The attribute values of IR text, as Node::printAttrValue and IValue print them.
#pragma once

#include "read/torchscript/scanner.h"

// Never NULL: what is no number, string or container of them is opaque.
const Literal *parse_attribute_value(Scanner *s);
