// The strings that the language itself uses. Every program's pool starts with them, so they are constants.
// Any other name is `vm.string("name")`.
#pragma once
#include <ctloop/js/runtime/value.hpp>

namespace ctloop::detail::js::names {

inline constexpr const char16_t* spellings[] = {
    u"",          u"length", u"name",       u"prototype", u"constructor", u"then",       u"next",    u"return",
    u"throw",     u"value",  u"done",       u"message",   u"toString",    u"valueOf",    u"resolve", u"default",
    u"arguments", u"this",   u"new.target", u"super",     u"undefined",   u"import.meta"};

inline constexpr value length = make_value(kind::string, 1);
inline constexpr value name = make_value(kind::string, 2);
inline constexpr value prototype = make_value(kind::string, 3);
inline constexpr value constructor = make_value(kind::string, 4);
inline constexpr value then = make_value(kind::string, 5);
inline constexpr value next = make_value(kind::string, 6);
inline constexpr value return_ = make_value(kind::string, 7);
inline constexpr value throw_ = make_value(kind::string, 8);
inline constexpr value value_ = make_value(kind::string, 9);
inline constexpr value done = make_value(kind::string, 10);
inline constexpr value message = make_value(kind::string, 11);
inline constexpr value to_string = make_value(kind::string, 12);
inline constexpr value value_of = make_value(kind::string, 13);
inline constexpr value resolve = make_value(kind::string, 14);
inline constexpr value default_ = make_value(kind::string, 15);
inline constexpr value arguments = make_value(kind::string, 16);
inline constexpr value this_ = make_value(kind::string, 17);
inline constexpr value new_target = make_value(kind::string, 18);
inline constexpr value super = make_value(kind::string, 19);
inline constexpr value undefined_ = make_value(kind::string, 20);
inline constexpr value import_meta = make_value(kind::string, 21);

} // namespace ctloop::detail::js::names
