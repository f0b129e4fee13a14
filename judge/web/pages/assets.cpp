#include "web/pages/assets.hpp"

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "service/refusal.hpp"

namespace judge {

Assets::Assets(const Path& web_folder) {
  const auto store = [&](const std::string& name, std::string bytes) {
    const std::string etag = '"' + content_hash(bytes).substr(0, 24) + '"';
    files_[name] = {std::move(bytes), etag};
  };
  const auto add = [&](const std::string& name, const std::vector<Path>& parts) {
    std::string bytes;
    for (const Path& part : parts) bytes += read_file(part, mebibytes(4));
    store(name, std::move(bytes));
  };
  const Path root = web_folder / "static";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.is_regular_file()) add(entry.path().lexically_relative(root), {entry.path()});
  }
  if (const Path katex = "/usr/share/javascript/katex"; std::filesystem::exists(katex / "fonts")) {
    add("katex.js", {katex / "katex.min.js"});
    store("katex.css", replace_all(read_file(katex / "katex.min.css", mebibytes(4)), "url(fonts/", "url("));
    for (const auto& entry : std::filesystem::directory_iterator(katex / "fonts")) {
      if (entry.path().extension() == ".woff2") add(entry.path().filename(), {entry.path()});
    }
  }
  const Path editor = "/usr/share/javascript/codemirror";
  if (!std::filesystem::exists(editor / "lib/codemirror.js")) return;
  add("codemirror.css", {editor / "lib/codemirror.css", editor / "addon/dialog/dialog.css"});
  std::vector<Path> scripts;
  for (const std::string_view name :
       split_words("lib/codemirror mode/clike/clike mode/python/python mode/javascript/javascript mode/go/go "
                   "addon/mode/simple mode/rust/rust addon/edit/matchbrackets addon/edit/closebrackets "
                   "addon/comment/comment addon/dialog/dialog addon/search/searchcursor addon/search/search "
                   "keymap/sublime"))
    scripts.push_back(editor / (std::string(name) + ".js"));
  add("codemirror.js", scripts);
}

Response Assets::serve(const std::string& name, const Request& request) const {
  static const std::map<std::string, std::string> types{{".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".json", "application/json"},
                                                        {".svg", "image/svg+xml"},
                                                        {".woff2", "font/woff2"}};
  const auto found = files_.find(name);
  const auto type = types.find(Path(name).extension());
  if (found == files_.end() || type == types.end()) throw not_found();
  const auto& [bytes, etag] = found->second;
  const bool is_fresh = request.header("if-none-match").find(etag) != std::string::npos;
  return {is_fresh ? 304 : 200,
          type->second,
          is_fresh ? "" : bytes,
          {{"ETag", etag}, {"Cache-Control", "no-cache"}}};
}

Response Assets::serve_static(const Request& request) const {
  return serve(percent_decoded(request.path().substr(std::string_view("/static/").size()), false), request);
}

}  // namespace judge
