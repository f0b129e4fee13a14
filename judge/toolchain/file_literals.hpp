// The files that a source names, such as the input.txt of a program that was tried on its author's computer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// A few string literals that look like the name of an input file, as paths in the working folder. Any of them
// can be created there, all at once. A name that leads out of that folder is left out.
std::vector<std::string> input_files_named_in(std::string_view code);

// Whether a string literal looks like the name of an output file.
bool names_output_file(std::string_view code);

}  // namespace judge
