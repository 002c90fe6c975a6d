#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

namespace oddfloor {

/// A list of things that never change, which its copies share: to copy it and replace one costs little more than that
/// one.
template <class T>
class SharedList {
    using Pointers = std::vector<std::shared_ptr<const T>>;

public:
    struct Iterator {
        using value_type = T;
        using difference_type = ptrdiff_t;
        using reference = const T&;
        using pointer = const T*;
        using iterator_category = std::forward_iterator_tag;

        typename Pointers::const_iterator at;

        const T& operator*() const { return **at; }
        const T* operator->() const { return at->get(); }
        Iterator& operator++() {
            ++at;
            return *this;
        }
        Iterator operator++(int) { return {at++}; }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {items_.begin()}; }
    Iterator end() const { return {items_.end()}; }
    size_t size() const { return items_.size(); }
    bool empty() const { return items_.empty(); }
    const T& operator[](size_t index) const { return *items_.at(index); }
    const T& front() const { return (*this)[0]; }
    /// Of one of the items themselves, not of an equal one.
    size_t indexOf(const T& item) const {
        return std::ranges::find(items_, &item, [](const auto& held) { return held.get(); }) - items_.begin();
    }

    void add(T item) { items_.push_back(std::make_shared<const T>(std::move(item))); }
    void replace(size_t index, T item) { items_.at(index) = std::make_shared<const T>(std::move(item)); }

private:
    Pointers items_;
};

}  // namespace oddfloor
