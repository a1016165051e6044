// The expressions of random programs. See `rule` for the notation.
#pragma once
#include <vector>

namespace js_random {

/// In a production, `@name` stands for a production of that rule, and `@id` for a number that is new to it.
/// One that starts with `~` needs syntax or a method newer than Node 10.
struct rule {
  const char* name;
  std::vector<const char*> leaves; ///< These do not recurse.
  std::vector<const char*> branches = {};
};

// clang-format off
inline const std::vector<rule> value_rules = {
  {"small", {"0", "1", "2", "3", "4", "7", "(-1)", "(-2)"}},
  {"index", {"@small", "@small", "@small", "i", "undefined", "NaN", "1.9", "(-0.5)", "Infinity", "(-Infinity)", "'1'", "null"}},
  {"arithmetic", {"+", "-", "*", "/", "%", "+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"}},
  {"comparison", {"<", ">", "<=", ">=", "==", "!=", "===", "!=="}},
  {"key", {"'a'", "'b'", "'c'", "'x-y'", "0", "1", "'10'", "'01'", "sym", "'length'", "1.5", "(-1)"}},
  {"number",
   {"@small", "@small", "n1", "n2", "i", "@whole", "@real", "@real", "0.1", "0.5", "2.5", "(-0)", "NaN", "Infinity", "2147483647",
    "(-2147483648)", "4294967296", "9007199254740993", "1e21", "1e-7", "0xff", "0b101", "0o17", "5e-324", "Number.MAX_VALUE", "~1_000"},
   {"(@number @arithmetic @number)", "(@number @arithmetic @number)", "(@number @arithmetic @number)", "(@data - @data)",
    "(@data * @number)", "(@data | @data)", "(- @number)", "(+ @data)", "(~@number)", "(@small ** 3)", "n1++", "(--n2)",
    "(n1 @arithmetic= @number)", "(@boolean ? @number : @number)", "Math.floor(@number)", "Math.ceil(@number)",
    "Math.round(@number)", "Math.trunc(@data)", "Math.abs(@number)", "Math.sign(@number)", "Math.sqrt(@number)",
    "Math.fround(@number)", "Math.clz32(@number)", "Math.imul(@number, @number)", "Math.max(@number, @data)",
    "Math.min(...@array)", "Number(@data)", "Number(String(@number))", "parseInt(@data)", "parseInt(@string, 16)",
    "parseFloat(@data)", "@string.length", "@array.length", "@string.indexOf(@string, @index)", "@string.lastIndexOf(@string)",
    "@string.charCodeAt(@index)", "@array.indexOf(@data, @index)", "@array.lastIndexOf(@data, @index)", "a1.push(@data)",
    "a2.unshift(@data, @data)", "@array.findIndex((v, i) => @boolean)", "@map.size", "@set.size", "(o1.a @arithmetic= @number, n2)"}},
  {"string",
   {"s1", "s2", "''", "'a'", "'b'", "'abc'", "'a,b,,c'", "'Hello, World'", "' 12 '", "'0x1F'", "'1e3'", "'-.5px'", "'é中'", "\"it's\"",
    "'a\\nb'", "'\\t\"q\"'", "'$&$$'", "'100%'", "'10'", "'9'"},
   {"(@string + @data)", "(@data + @string)", "`<${@data}|${@data}>`", "String(@data)", "String(@number)", "(typeof @value)",
    "(s1 += @data)", "@string.slice(@index, @index)", "@string.substring(@index, @index)", "@string.substr(@index, @index)",
    "@string.charAt(@index)", "@string.trim()", "@string.trimEnd()", "@string.toUpperCase()", "@string.toLowerCase()",
    "@string.padStart(9, @string)", "@string.padEnd(@small)", "@string.repeat(2)", "@string.concat(@data, @data)",
    "@string.replace(@string, @string)", "~@string.replaceAll(@string, @string)", "~@string.replaceAll('b', (v, i) => v + i + @data)",
    "@array.join(@string)", "@array.join()", "Number(@number).toFixed(3)", "Number(@number).toFixed()", "Number(@number).toPrecision(4)",
    "Number(@number).toPrecision(25)", "Number(@number).toExponential()", "Number(@number).toExponential(2)", "(@number | 0).toString(36)",
    "String(JSON.stringify(@value))", "JSON.stringify(@object, null, 2)", "JSON.stringify(@object, ['b', 'a', 1], '\\t')",
    "JSON.stringify(@array, (k, v) => typeof v === 'number' ? k + v : v)", "Object.prototype.toString.call(@value)",
    "((parts, ...v) => parts.join('|') + v.length)`a${@data}b${@data}`", "String.fromCharCode(65 + @small)"}},
  {"boolean",
   {"true", "false", "(n1 < n2)", "(i % 2 === 0)", "(i > 0)"},
   {"(@number @comparison @number)", "(@string @comparison @string)", "(@data @comparison @data)", "(@data == @data)", "(!@value)",
    "(@boolean && @boolean)", "(@boolean || @boolean)", "(@key in @object)", "(@key in @array)", "(delete o1[@key])", "(delete a1[1])",
    "(@value instanceof Base)", "Array.isArray(@value)", "Object.is(@number, @number)", "Number.isInteger(@data)", "isNaN(@data)",
    "@array.includes(@data)", "@array.some((v, i) => @boolean)", "@array.every((v) => @value)", "@string.includes(@string)",
    "@string.startsWith(@string, @index)", "@string.endsWith(@string, @index)", "({}).hasOwnProperty.call(@object, @key)",
    "@map.has(@data)", "m1.delete(@data)", "t1.delete(@data)", "Object.isFrozen(@object)"}},
  {"array",
   {"a1", "a2", "[]", "[1, 2, 3]", "[3, , 10, 2]", "['b', 'a', 'c']", "[[1, 2], [3, [4]]]", "Array(3)"},
   {"[@data]", "[@data, @data, @data]", "[@number, @number, @number, @number]", "[...@iterable, @data]", "[@data, , @data]",
    "@array.map((v, i) => @data)", "@array.filter((v, i) => @boolean)", "@array.slice(@index, @index)", "@array.concat(@data, @array)",
    "a1.splice(@index, @index, @data)", "a2.splice(@index)", "@array.reverse()", "@array.slice().fill(@data, @index, @index)", "@array.sort()",
    "[@whole, @small, @whole, @small, @small, i].sort((x, y) => x - y)", "~@array.sort((x, y) => (console.log(x, y), x > y ? -1 : 1))",
    "~@array.flat(@index)", "~@array.flatMap((v, i) => @data)", "~@array.toSorted()", "Array.from(@iterable)",
    "Array.from(@iterable, (v, i) => @data)", "Array.from({ length: @count }, (_, i) => i * @whole)",
    "Array.from({ length: @count }, (_, i) => 'abcdefghijklmnop'.slice(i * i % 17))", "Array(@count).fill(@data)", "Array.of(@data)",
    "@string.split(@string)", "@string.split('', 3)", "Object.keys(@object)", "Object.values(@object)", "Object.entries(@object)",
    "Object.getOwnPropertyNames(@array)", "((...rest) => rest)(@data, ...@iterable)", "(function () { return [...arguments] })(@data, @data)"}},
  {"count", {"6", "7", "8", "12", "17", "26", "40", "101", "130"}},
  {"object",
   {"o1", "o2", "({})", "({ a: 1 })", "({ b: 2, 1: 'one', a: [] })"},
   {"({ a: @data, b: @data })", "({ [@key]: @data, c: @data, 0: @data })", "({ first: @data, second: @object, third: @array })",
    "({ ...@object, a: @data, ...@data })", "({ n1, s1, get c() { return @data } })", "({ __proto__: @object, b: @data })",
    "Object.assign({}, @object, @data)", "~Object.fromEntries([[@key, @data], [@key, @data]])", "Object.freeze({ a: @data })",
    "Object.seal({ b: @data })", "new Base(@data)", "new Derived(@data)", "JSON.parse(JSON.stringify({ a: @data, b: [@value] }))",
    "JSON.parse('{\"a\":[1,2.5e1,{\"b\":null}],\"c\":\"\\\\u0041\"}', (k, v) => typeof v === 'number' ? v + i : v)",
    "Object.defineProperty({ a: 1 }, @key, { value: @data, enumerable: @boolean })", "(({ a, ...rest }) => rest)(@object)"}},
  {"map", {"m1", "new Map()"}, {"new Map([[@data, @data], [@data, @value]])", "m1.set(@data, @data)", "new Map(Object.entries(@object))"}},
  {"set", {"t1", "new Set([1, 2])"}, {"new Set(@iterable)", "t1.add(@data)"}},
  {"iterable",
   {"[1, 2]", "'a😀b'.slice(0, 1)", "count(3)", "a1.slice(0, 3)"},
   {"@array.slice(0, 4)", "@array.slice(0, 3).entries()", "@string.slice(0, 3)", "new Map(@map)", "new Set(@set)", "new Map(@map).keys()",
    "(function* () { @generator_body })()", "count(@small)"}},
  // What converts to a primitive without a function's source text.
  {"data",
   {"@number", "@string", "@boolean", "null", "undefined", "v", "@array", "@object"},
   {"@number", "@number", "@string", "@string", "@boolean", "@array", "@object", "(@data + @data)", "(@data || @data)", "(@data && @data)",
    "~(@data ?? @data)", "~(@data)?.[@key]", "~(@data)?.a?.b", "~(o1.b ||= @data)", "~(v ?\?= @data)", "~(o2.c &&= @data)", "(@data, @data)",
    "(void @data)", "@object[@key]", "@array[@index]", "@string[@index]", "~@array.at(@index)", "a1.pop()", "a2.shift()", "@map.get(@data)",
    "@array.find((v) => @boolean)", "~@array.findLast((v) => @boolean)", "@array.reduce((n1, v, i) => @data, @data)",
    "[@data, @data].reduceRight((s1, v) => s1 + v)", "(v = @data)", "(o1[@key] = @data)", "(a1[@small] = @data)", "@function(@data)",
    "@function(@data, @data)", "@function.call(o2, @data)", "@function.apply(o1, @array)", "@function.bind(o1, @data)(@data)",
    "new Derived(@data).describe(@data)", "(1 + { valueOf() { console.log('valueOf'); return @number } })",
    "`${{ toString() { console.log('toString'); return @string } }}`", "({ [Symbol.toPrimitive]: (hint) => hint } + @data)",
    "([n1, n2 = @number] = [@number])", "({ a: v, b: o2.a = @data } = @object)"}},
  {"function",
   {"((v) => v)", "((v, n2 = 5) => [v, n2])"},
   {"((v, n1 = @number) => @data)", "((v) => { @function_body })", "(function (v, s1 = @string) { @function_body })",
    "(function named(v) { 'use strict'; @function_body })", "(({ a = @data } = {}, ...a1) => [a, @data])",
    "(function (v) { 'use strict'; return [typeof this, arguments.length, v] })"}},
  {"value",
   {"@data", "sym", "Base", "Derived", "count", "m1", "t1"},
   {"@data", "@data", "@data", "@data", "@map", "@set", "@function", "[@value, @value]", "({ a: @value, [@key]: @value })",
    "Promise.resolve(@data)", "Object.assign(Object.create(null), @object)", "Object.assign([@data], { extra: @value })"}},
};
// clang-format on

} // namespace js_random
