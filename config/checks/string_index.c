// Linked into a checked C++ solution, in place of std::string's operator[]. libstdc++ checks that index, but
// does not say what it was. This reports it in the words that the debug mode uses for a vector.
#include <stdio.h>
#include <stdlib.h>

// The first two members of a std::string.
struct String {
  char* text;
  size_t size;
};

static char* checked_place(const struct String* string, size_t index) {
  if (index > string->size) {  // the zero at the end may be read
    fprintf(stderr, "\nout-of-bounds index %zu, but container only holds %zu elements.\n", index,
            string->size);
    abort();
  }
  return string->text + index;
}

// The linker prefers these definitions to the weak ones that the template gives.
char* string_at(const struct String* string,
                size_t index) __asm__("_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm");
char* constant_string_at(const struct String* string,
                         size_t index) __asm__("_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm");

char* string_at(const struct String* string, size_t index) { return checked_place(string, index); }
char* constant_string_at(const struct String* string, size_t index) { return checked_place(string, index); }
