// Rejects an input on which valves open on more than 2,000 days.
#include <iostream>

#include "tanks.hpp"

int main() {
  Farm farm = read_farm(std::cin);
  for (int days = 0; days <= 2000; ++days) {
    if (pass_day(farm).empty()) return 0;
  }
  std::cout << "valves open on more than 2,000 days\n";
  return 1;
}
