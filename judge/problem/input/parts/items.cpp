#include "problem/input/parts/items.hpp"

#include <algorithm>
#include <utility>

#include <boost/container_hash/hash.hpp>

#include "base/text/text.hpp"

namespace judge {
namespace {

Violation about_field(Message what, std::optional<std::size_t> field) {
  Violation violation{std::move(what)};
  violation.field = field;
  return violation;
}

std::optional<std::size_t> first_field_of(const BoundExpression& expression) {
  const std::vector<std::size_t> fields = expression.fields();
  return fields.empty() ? std::nullopt : std::optional(fields[0]);
}

}  // namespace

ItemRules::ItemRules(const InputFormat& format, std::size_t list, const Values& values)
    : format_(format), index_(list), list_(format.lists[list]), count_(list_.count.allowed(values)) {
  const std::vector<std::string> names = list_.field_names();
  const auto ends_of = [&](const Range& range) {
    return Ends{{range.low, values, names}, {range.high, values, names}};
  };
  for (const Variable& field : list_.fields) fields_.push_back(ends_of(field.range));
  for (const Requirement& requirement : list_.requirements)
    requirements_.emplace_back(requirement.condition, values, names);
  if (!list_.place) return;
  for (const Range& range : list_.place->extent) extent_.push_back(ends_of(range));
}

Interval ItemRules::bounds(std::size_t field, Item item) const {
  return {fields_[field].low(item), fields_[field].high(item)};
}

std::optional<Violation> ItemRules::check(Item item, const Grid<Cell>& grid) const {
  for (std::size_t field = 0; field < fields_.size(); ++field) {
    if (const Interval allowed = bounds(field, item); !allowed.has(item[field]))
      return about_field(
          message("input.out_of_range", list_.fields[field].name, item[field], to_text(allowed)), field);
  }
  if (auto violation = check_place(item, grid)) return violation;
  for (std::size_t index = 0; index < requirements_.size(); ++index) {
    if (requirements_[index](item) == 0)
      return about_field(message("input.item_requirement", list_.name, wording_of(list_.requirements[index])),
                         {});
  }
  return std::nullopt;
}

std::optional<Violation> ItemRules::check_place(Item item, const Grid<Cell>& grid) const {
  if (!list_.place) return std::nullopt;
  const ItemPlace& place = *list_.place;
  for (std::size_t axis = 0; axis < extent_.size(); ++axis) {
    Interval inside{place.base, grid.shape().*shape_axes[axis] - 1 + place.base};
    for (const bool is_low : {true, false}) {
      const BoundExpression& end = is_low ? extent_[axis].low : extent_[axis].high;
      const std::int64_t value = end(item);
      if (!inside.has(value)) {
        const std::string& text = (is_low ? place.extent[axis].low : place.extent[axis].high).text();
        return about_field(message("input.item_place", list_.name, text, value, to_text(inside)),
                           first_field_of(end));
      }
      if (!place.is_rectangle) break;
      inside.low = value;
    }
  }
  if (!place.cell) return std::nullopt;
  const Cell cell = grid[place_of(item).first];
  if (place.cell->has(cell)) return std::nullopt;
  return about_field(
      on_wrong_cell(message("input.an_item", list_.name), *place.cell, cell, format_.grid.alphabet), {});
}

std::optional<Violation> ItemRules::check(const Items& items, const Grid<Cell>& grid) const {
  if (!count_.has(std::ssize(items)))
    return Violation{message("input.part_count", list_.name, items.size(), to_text(count_))};
  std::optional<DistinctItems> seen;
  if (!list_.distinct.empty()) seen.emplace(list_, items.size());
  const auto check_item = [&](std::size_t index) -> std::optional<Violation> {
    if (auto violation = check(items[index], grid)) return violation;
    if (list_.rising && index > 0) {
      const std::string& name = list_.fields[*list_.rising].name;
      const std::int64_t before = items[index - 1][*list_.rising];
      const std::int64_t value = items[index][*list_.rising];
      if (list_.rises_strictly && value <= before)
        return about_field(message("input.not_rising", name, value, before), list_.rising);
      if (value < before) return about_field(message("input.falling", name, value, before), list_.rising);
    }
    if (seen && index + DistinctItems::prefetch_distance < items.size())
      seen->prefetch(items[index + DistinctItems::prefetch_distance]);
    const auto earlier = seen ? seen->add(items[index]) : std::nullopt;
    if (!earlier) return std::nullopt;
    std::vector<std::string> names(list_.distinct.size());
    std::ranges::transform(list_.distinct, names.begin(),
                           [&](std::size_t field) { return list_.fields[field].name; });
    return about_field(message("input.repeated_item", list_.name, index + 1, *earlier + 1, join(names, " ")),
                       list_.distinct[0]);
  };
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (auto violation = check_item(index)) {
      violation->part = Part{Part::Kind::list, index_};
      violation->index = index;
      return violation;
    }
  }
  return std::nullopt;
}

Rectangle ItemRules::place_of(Item item) const {
  Rectangle place;
  for (std::size_t axis = 0; axis < extent_.size(); ++axis) {
    place.first.*point_axes[axis] = static_cast<int>(extent_[axis].low(item) - list_.place->base);
    place.last.*point_axes[axis] = static_cast<int>(extent_[axis].high(item) - list_.place->base);
  }
  return place;
}

std::optional<Direction> ItemRules::direction_of(Item item) const {
  const std::optional<Heading>& heading = list_.place->heading;
  if (!heading) return std::nullopt;
  return heading->direction_of(item[*list_.find_field(heading->name)]);
}

bool ItemRules::move(std::span<std::int64_t> item, const Rectangle& place) const {
  std::vector<std::size_t> fixed;
  // Solves for the first field that no earlier end has fixed, assuming that the end is linear in it.
  const auto put = [&](const BoundExpression& end, int line) {
    const std::vector<std::size_t> fields = end.fields();
    const auto free = std::ranges::find_if(
        fields, [&](std::size_t field) { return std::ranges::count(fixed, field) == 0; });
    if (free == fields.end()) return;
    fixed.push_back(*free);
    const std::int64_t now = end(item);
    ++item[*free];
    const std::int64_t slope = end(item) - now;
    --item[*free];
    if (slope != 0) item[*free] += (line + list_.place->base - now) / slope;
  };
  for (std::size_t axis = 0; axis < extent_.size(); ++axis) {
    put(extent_[axis].low, place.first.*point_axes[axis]);
    if (list_.place->is_rectangle) put(extent_[axis].high, place.last.*point_axes[axis]);
  }
  return place_of(item) == place;
}

// A hash table with linear probing, at most half full. A library's table cannot be asked to prefetch.
struct DistinctItems::Table {
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  // of the item, from 1; 0 in an empty slot
  };

  Table(const std::vector<std::size_t>& distinct, std::size_t count)
      : fields(distinct), keys(distinct.size()), slots(2 * count + 2) {
    keys.reserve(count);
  }

  [[nodiscard]] std::uint32_t hash_of(Item item) const {
    std::size_t hash = 0;
    for (const std::size_t field : fields) boost::hash_combine(hash, item[field]);
    return static_cast<std::uint32_t>(hash);
  }
  [[nodiscard]] std::size_t home_of(std::uint32_t hash) const { return hash * slots.size() >> 32U; }

  // The first slot for this hash that is empty or that `matches`.
  template <class Matches>
  Slot& find(std::uint32_t hash, const Matches& matches) {
    std::size_t place = home_of(hash);
    while (slots[place].number != 0 && !(slots[place].hash == hash && matches(slots[place].number - 1)))
      place = place + 1 == slots.size() ? 0 : place + 1;
    return slots[place];
  }

  void grow() {
    for (const Slot slot : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
      if (slot.number != 0) find(slot.hash, [](std::size_t /*index*/) { return false; }) = slot;
    }
  }

  std::vector<std::size_t> fields;
  Items keys;  // only the distinct fields
  std::vector<Slot> slots;
};

DistinctItems::DistinctItems(const ListFormat& list, std::size_t expected_count)
    : table_(std::make_unique<Table>(list.distinct, expected_count)) {}

DistinctItems::~DistinctItems() = default;

void DistinctItems::prefetch(Item item) const {
  __builtin_prefetch(&table_->slots[table_->home_of(table_->hash_of(item))]);
  // Without this, GCC finds that the function has no effect, and removes the calls in this module.
  asm volatile("");
}

std::optional<std::size_t> DistinctItems::add(Item item) {
  Items& keys = table_->keys;
  const std::size_t index = keys.size();
  if (2 * index >= table_->slots.size()) table_->grow();
  const auto value_of = [&](std::size_t field) { return item[field]; };
  const std::uint32_t hash = table_->hash_of(item);
  Table::Slot& slot = table_->find(hash, [&](std::size_t earlier) {
    return std::ranges::equal(table_->fields, keys[earlier], {}, value_of);
  });
  if (slot.number != 0) return slot.number - 1;
  slot = {hash, static_cast<std::uint32_t>(index + 1)};
  keys.resize(index + 1);
  std::ranges::transform(table_->fields, keys[index].begin(), value_of);
  return std::nullopt;
}

}  // namespace judge
