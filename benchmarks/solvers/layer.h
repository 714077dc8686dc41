// One line of the programs' input: a square 2-D convolution, padded so that a stride of 1 keeps its size.
#pragma once

#include <istream>
#include <string>

struct Layer {
    int batch, channels, size, filters, window, stride, groups;
    std::string type, layout, pass;

    int pad() const { return window / 2; }
    int outputSize() const { return (size - 1) / stride + 1; }
};

inline std::istream& operator>>(std::istream& input, Layer& l) {
    return input >> l.batch >> l.channels >> l.size >> l.filters >> l.window >> l.stride >> l.groups >>
           l.type >> l.layout >> l.pass;
}
