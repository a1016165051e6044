// Simple HTML, for innerHTML: properly nested tags, attributes and plain text. Wherever a browser's parser would
// repair something, this one refuses.
#pragma once
#include <ctloop/js/hosts/dom/changes.hpp>

namespace ctloop::detail::js {

class markup_reader {
public:
  constexpr markup_reader(machine& running, value markup) : vm(running) { text.add(vm.view(markup)); }

  /// The nodes at the top level.
  constexpr buffer<value> read() {
    vm.spend(text.size);
    for (const char16_t unit : text)
      if (unit == '&' || unit == '\r' || unit == 0) give_up();
    while (at < text.size && !vm.failed()) {
      if (!accept('<')) {
        add(new_text(vm, vm.string(read_until('<'))));
      } else if (!accept('/')) {
        read_start_tag();
      } else if (open.empty() || read_name() != vm.slot(open.pop(), node_slot::tag) || !accept('>')) {
        give_up();
      }
    }
    if (!open.empty()) give_up();
    return top_level;
  }

private:
  /// Browsers flatten what is nested much deeper.
  static constexpr int deepest = 100;
  static constexpr const char* headings = "h1 h2 h3 h4 h5 h6";

  machine& vm;
  text_builder text;
  int at = 0;
  buffer<value> open;
  buffer<value> top_level;

  constexpr void give_up() { vm.refuse("HTML that is more than nested tags, attributes and plain text"); }

  constexpr bool accept(char16_t unit) {
    const bool is_next = at < text.size && text[at] == unit;
    at += is_next ? 1 : 0;
    return is_next;
  }

  constexpr utf16_view read_until(char16_t end) {
    const int start = at;
    while (at < text.size && text[at] != end) ++at;
    return text.view().slice(start, at);
  }

  constexpr utf16_view read_word() {
    const int start = at;
    while (at < text.size && is_name_unit(text[at])) ++at;
    return text.view().slice(start, at);
  }

  /// And the spaces after it.
  constexpr value read_name() {
    const value name = in_case(vm, read_word(), false);
    skip_spaces();
    return name;
  }

  constexpr void skip_spaces() {
    while (at < text.size && is_html_space(text[at])) ++at;
  }

  constexpr void add(value node) {
    if (open.empty()) {
      top_level.push(node);
    } else {
      link_child(vm, open.back(), node);
    }
  }

  /// Whether a browser would first close an element that is open.
  constexpr bool closes_another(value element) {
    bool is_in_list = false;
    for (int i = open.size - 1; i >= 0; --i) {
      const bool has_same_tag = vm.slot(open[i], node_slot::tag) == vm.slot(element, node_slot::tag);
      if ((has_tag(vm, open[i], "p") && has_tag(vm, element, block_tags)) ||
          (has_tag(vm, open[i], headings) && has_tag(vm, element, headings)) ||
          (has_same_tag && has_tag(vm, element, is_in_list ? "a button" : "a button li")))
        return true;
      is_in_list = is_in_list || has_tag(vm, open[i], "ul ol");
    }
    return false;
  }

  constexpr void read_start_tag() {
    const value tag = read_name();
    if (tag == empty_string) return give_up();
    if (!is_modelled_tag(vm, tag)) return void(vm.refuse("the element <", tag, ">"));
    const value element = new_element(vm, tag);
    if (open.size == deepest || closes_another(element)) return give_up();
    while (!accept('>') && !vm.failed()) {
      if (has_tag(vm, element, void_tags) && accept('/')) continue;
      const value name = read_name();
      value content = empty_string;
      if (accept('=')) {
        const char16_t quote = accept('"') ? '"' : accept('\'') ? '\'' : 0;
        content = vm.string(quote == 0 ? read_word() : read_until(quote));
        const bool has_ended =
            quote != 0 ? accept(quote)
                       : content != empty_string && at < text.size && (text[at] == '>' || is_html_space(text[at]));
        if (!has_ended) return give_up();
        skip_spaces();
      }
      if (name == empty_string || attribute_of(vm, element, name) != null) return give_up();
      set_attribute(vm, element, name, content);
    }
    add(element);
    if (!has_tag(vm, element, void_tags)) open.push(element);
  }
};

constexpr void write_plain_text(machine& vm, text_builder& out, value stored) {
  const utf16_view text = vm.view(known_text(vm, stored));
  for (const char16_t unit : text)
    if (unit == '&' || unit == '<' || unit == '>' || unit == '"' || unit == 0xA0)
      return void(vm.refuse("innerHTML with a character that must be escaped"));
  vm.spend(text.size);
  if (vm.fits_string(0LL + out.size + text.size)) out.add(text);
}

/// The markup of the node's children.
constexpr value markup_of(machine& vm, value root) {
  text_builder out;
  buffer<value> open;
  const auto close_up_to = [&](value parent) {
    while (!open.empty() && open.back() != parent)
      out.add("</").add(vm.view(vm.slot(open.pop(), node_slot::tag))).add(">");
  };
  for (const value node : descendants_of(vm, root)) {
    close_up_to(parent_of(vm, node));
    if (has_tag(vm, parent_of(vm, node), void_tags)) return vm.refuse("the children of an element that has no end tag");
    const value data = vm.slot(node, node_slot::data);
    if (!is_element(vm, node)) {
      write_plain_text(vm, out, data);
      continue;
    }
    out.add("<").add(vm.view(vm.slot(node, node_slot::tag)));
    for (const value name : vm.own_keys(data)) {
      write_plain_text(vm, out.add(" ").add(vm.view(name)).add("=\""), attribute_of(vm, node, name));
      out.add("\"");
    }
    out.add(">");
    if (!has_tag(vm, node, void_tags)) open.push(node);
  }
  close_up_to(root);
  return vm.string(out.view());
}

} // namespace ctloop::detail::js
