#include "service/painter/broken_rules.hpp"

#include "base/text/text.hpp"
#include "render/pictures/picture.hpp"

namespace judge {
namespace {

void drop_rules(GridFormat& grid) {
  grid.markers.clear();
  grid.distinct = false;
}

void drop_rules(ListFormat& list) {
  list.requirements.clear();
  list.distinct.clear();
  list.rising.reset();
  if (list.place) list.place->cell.reset();
}

// Every piece of verbatim text in it is taken for a name.
Message with_meanings(const Spec& spec, const Message& names) {
  if (names.key().empty()) {
    const std::string name = names.in(Locale::en);
    const std::size_t dots = name.find("..");
    const bool is_range_of_roles = dots != std::string::npos && shared_role(name).size() == dots;
    return is_range_of_roles ? names : meaning_of(spec, name);
  }
  std::vector<Message> arguments = names.arguments();
  for (Message& argument : arguments) argument = with_meanings(spec, argument);
  return {std::string(names.key()), std::move(arguments)};
}

}  // namespace

Instance read_despite_rules(Spec spec, std::string_view text) {
  InputFormat& format = spec.format.value();
  format.requirements.clear();
  drop_rules(format.grid);
  for (OtherGrid& other : format.other_grids) drop_rules(other.format);
  for (ListFormat& list : format.lists) drop_rules(list);
  for (NamedPoint& point : format.points) point.cell.reset();
  Instance instance;
  Diagnostics().attempt([&] { instance = read_input(spec, text, "input").instance; });
  return instance;
}

Message fault_in_legend_words(const Spec& spec, const Message& fault) {
  const std::string key(fault.key());
  std::vector<Message> arguments = fault.arguments();
  if (key == "input.point_cell") {
    for (Message& argument : arguments) argument = with_meanings(spec, argument);
    const Message words = message("painting.wrong_cell", arguments[0], arguments[1], arguments[2]);
    const Translated texts{{{Locale::en, words.in(Locale::en)}, {Locale::ko, words.in(Locale::ko)}}};
    return Message::with_code(key, to_message(texts));
  }
  if (!is_among(key, "input.point_outside input.item_place input.item_requirement input.repeated_item"))
    return fault;
  arguments[0] = with_meanings(spec, arguments[0]);
  return {key, std::move(arguments)};
}

}  // namespace judge
