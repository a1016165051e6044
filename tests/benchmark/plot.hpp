// Cost against size, on logarithmic axes, as SVG.
#pragma once
#include <cmath>
#include <ostream>
#include <string>
#include <vector>

namespace benchmark {

struct curve {
  struct point {
    double callbacks;
    double seconds;
  };
  std::string name;
  std::string colour;
  bool is_dashed = false;
  std::vector<point> points{};
};

inline void write_plot(std::ostream& out, const std::vector<curve>& curves) {
  const auto x = [](double callbacks) { return std::lround(60 + 180 * std::log10(callbacks / 10)); };
  const auto y = [](double seconds) { return std::lround(300 - 115 * std::log10(seconds / 0.03)); };
  const auto text = [&](long left, long top, const std::string& style, const auto& words) {
    out << "<text x='" << left << "' y='" << top << "' " << style << '>' << words << "</text>\n";
  };
  out << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 620 350' font-family='sans-serif' font-size='13'>\n"
      << "<rect width='620' height='350' fill='white'/>\n";
  for (const double callbacks : {10, 100, 1000, 10000}) {
    out << "<path d='M" << x(callbacks) << " 10V300' stroke='#ddd'/>\n";
    text(x(callbacks), 318, "text-anchor='middle'", callbacks);
  }
  for (const double seconds : {0.03, 0.1, 0.3, 1.0, 3.0, 10.0}) {
    out << "<path d='M60 " << y(seconds) << "H600' stroke='#ddd'/>\n";
    text(54, y(seconds) + 4, "text-anchor='end'", seconds);
  }
  text(330, 340, "text-anchor='middle'", "callbacks in one scenario");
  text(-155, 18, "text-anchor='middle' transform='rotate(-90)'", "CPU seconds to compile");
  long legend = 10;
  for (const curve& each : curves) {
    const std::string stroke =
        "' fill='none' stroke-width='2' stroke='" + each.colour + (each.is_dashed ? "' stroke-dasharray='5 4" : "");
    out << "<polyline points='";
    for (const auto [callbacks, seconds] : each.points) out << x(callbacks) << ',' << y(seconds) << ' ';
    out << stroke << "'/>\n<path d='M72 " << (legend += 18) << "h30" << stroke << "'/>\n";
    text(110, legend + 4, "", each.name);
  }
  out << "</svg>\n";
}

} // namespace benchmark
