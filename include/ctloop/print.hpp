// The printers: lines, tables, traces, a page to step through, and claims to paste. See docs/printing.md.
#pragma once
#include <ctloop/ctloop.hpp>
#include <ctloop/print/typed.hpp>
