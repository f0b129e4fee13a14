#include "cli/parsing/completion.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "cli/context.hpp"
#include "cli/problems/spec_summary.hpp"

namespace judge {
namespace {

// Each word, with what it means.
using Completions = std::map<std::string, Message>;

// What the words before the cursor mean. Unlike the parser, this ignores errors in them.
class PartialLine {
 public:
  PartialLine(const std::vector<CliCommand>& commands, const std::vector<std::string>& words) {
    for (const std::string& word : words) {
      if (awaited) {
        given.given[awaited->name] = {word};
        awaited.reset();
      } else if (is_option(word)) {
        take_option(word);
      } else if (command != nullptr) {
        ++positionals_;
      } else {
        take_name(commands, word);
      }
    }
  }

  [[nodiscard]] bool is_option(const std::string& word) const {
    return !options_ended_ && word.starts_with('-');
  }

  [[nodiscard]] const Argument* option_named(const std::string& name) const {
    const auto found = std::ranges::find_if(
        declared, [&](const Argument& option) { return option.name == name || option.letter == name; });
    return found == declared.end() ? nullptr : &*found;
  }

  [[nodiscard]] const Argument* next_positional() const {
    std::size_t place = 0;
    for (const Argument& argument : declared) {
      if (is_positional(argument) && (place++ == positionals_ || argument.kind != Argument::Kind::one))
        return &argument;
    }
    return nullptr;
  }

  std::string group;  // what has been typed of the command's name
  const CliCommand* command = nullptr;
  std::vector<Argument> declared = shared_options();
  std::optional<Argument> awaited;  // an option whose value comes next
  Arguments given;

 private:
  void take_option(const std::string& word) {
    options_ended_ = word == "--";
    if (word == "-") ++positionals_;
    const std::size_t equals = word.find('=');
    const Argument* option = option_named(word.substr(0, equals));
    if (option == nullptr || option->kind == Argument::Kind::flag) return;
    if (equals == std::string::npos) {
      awaited = *option;
    } else {
      given.given[option->name] = {word.substr(equals + 1)};
    }
  }

  void take_name(const std::vector<CliCommand>& commands, const std::string& word) {
    group += (group.empty() ? "" : " ") + word;
    const auto found = std::ranges::find(commands, group, full_name);
    if (found == commands.end()) return;
    command = &*found;
    declared.insert(declared.end(), command->arguments.begin(), command->arguments.end());
  }

  std::size_t positionals_ = 0;
  bool options_ended_ = false;
};

std::string offered(const Completions& offers, const std::string& typed, const Console& console) {
  std::string text = "words\n";
  for (const auto& [word, meaning] : offers) {
    // A problem's id is the name of a folder, which may hold anything.
    if (word.starts_with(typed) && word == printable_line(word))
      text += word + "\t" + printable_line(meaning.in(console.locale())) + "\n";
  }
  return text;
}

Completions command_offers(const std::vector<CliCommand>& commands, const std::string& group) {
  Completions offers;
  for (const CliCommand& command : commands) {
    if (command.group == group) {
      offers[command.name] = command.summary;
    } else if (group.empty()) {
      Message& members = offers[command.group];
      members = members.empty() ? to_message(command.name) : message("text.comma", members, command.name);
    }
  }
  return offers;
}

Completions option_offers(const PartialLine& line) {
  Completions offers;
  for (const Argument& argument : line.declared) {
    if (!is_positional(argument)) offers[argument.name] = argument.help;
  }
  return offers;
}

Completions id_offers(const Catalogue& catalogue) {
  Completions offers;
  for (const CatalogueEntry& entry : catalogue.entries()) offers[entry.id] = {};
  return offers;
}

// A problem whose spec is broken is offered too, with no title.
Completions problem_offers(Context& context, bool with_aliases) {
  Completions offers = id_offers(context.catalogue());
  Diagnostics ignored;
  for (const ProblemSummary& problem : summaries_in_order(context, ignored)) {
    offers[problem.id] = to_message(problem.title);
    for (const std::string& alias : problem.aliases) {
      if (with_aliases) offers.emplace(alias, to_message(problem.title));
    }
  }
  return offers;
}

Completions curriculum_offers(const Curriculum& curriculum, bool of_tags) {
  Completions offers;
  if (of_tags) {
    for (const auto& [tag, name] : curriculum.tag_names) offers[tag] = to_message(name);
  } else {
    for (const Track& track : curriculum.tracks) offers[track.id] = to_message(track.title);
  }
  return offers;
}

std::string value_completions(const Argument& argument, const std::string& typed, const PartialLine& line,
                              Console& console) {
  const std::string& kind = is_positional(argument) ? argument.name : argument.value_name;
  const bool is_path = typed.find('/') != std::string::npos || typed.starts_with('.');
  if (kind == "FILE" || kind == "PATH" || kind == "FEED" || (kind == "PROBLEM" && is_path)) return "files\n";
  if (kind == "DIR") return "folders\n";

  Arguments where;
  if (line.given.has("--workspace")) where.given["--workspace"] = line.given.all("--workspace");
  Completions offers;
  if (kind.find('|') != std::string::npos) {
    for (const std::string_view choice : split_at(kind, '|')) offers[std::string(choice)] = {};
  } else if (kind == "PROBLEM") {
    Context context(console, where);
    offers = problem_offers(context, !typed.empty());
  } else if (kind == "TRACK" || kind == "TAG") {
    offers = curriculum_offers(Context(console, where).curriculum(), kind == "TAG");
  } else if (argument.name == "--pattern") {
    offers = id_offers(Context(console, where).patterns());
  } else if (argument.name == "--language") {
    const Context context(console, where);
    for (const Language& language : context.languages().all())
      offers[language.id] = to_message(language.name);
  }
  return offered(offers, typed, console);
}

}  // namespace

std::string completions(const std::vector<CliCommand>& commands, std::vector<std::string> words,
                        Console& console) {
  const std::string typed = words.empty() ? "" : words.back();
  if (!words.empty()) words.pop_back();
  const PartialLine line(commands, words);

  if (line.awaited) return value_completions(*line.awaited, typed, line, console);
  if (line.is_option(typed)) {
    const std::size_t equals = typed.find('=');
    const Argument* option =
        equals == std::string::npos ? nullptr : line.option_named(typed.substr(0, equals));
    return option == nullptr ? offered(option_offers(line), typed, console)
                             : value_completions(*option, typed.substr(equals + 1), line, console);
  }
  if (line.command == nullptr) return offered(command_offers(commands, line.group), typed, console);
  const Argument* next = line.next_positional();
  return next == nullptr ? offered(option_offers(line), typed, console)
                         : value_completions(*next, typed, line, console);
}

}  // namespace judge
