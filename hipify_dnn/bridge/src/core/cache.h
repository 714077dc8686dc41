// The bridge's one kind of cache. A handle's is call.slot<Cache<Key, Value, kCapacity>>().
#pragma once

#include <list>
#include <map>
#include <memory>
#include <utility>

namespace hipify_dnn {

// Keeps the kCapacity values that were used last. Keys need operator<, which arrays, tuples and vectors have.
template <class Key, class Value, size_t kCapacity>
class Cache {
  public:
    // The key's value, which is constructed from `arguments` if the cache lacks it. If that throws, nothing
    // is kept. A value that the cache drops lives on while somebody holds its pointer.
    template <class... Arguments>
    std::shared_ptr<Value> get(const Key& key, Arguments&&... arguments) {
        if (const auto known = places_.find(key); known != places_.end()) {
            entries_.splice(entries_.begin(), entries_, known->second);
        } else {
            add(key, std::make_shared<Value>(std::forward<Arguments>(arguments)...));
        }
        return entries_.front().second;
    }

    size_t size() const { return entries_.size(); }

  private:
    using Entries = std::list<std::pair<Key, std::shared_ptr<Value>>>;

    void add(const Key& key, std::shared_ptr<Value> value) {
        // Both allocations come before the splice, so running out of memory leaves the cache whole.
        Entries added{{key, std::move(value)}};
        places_.emplace(key, added.begin());
        entries_.splice(entries_.begin(), added);
        if (entries_.size() <= kCapacity) return;
        places_.erase(entries_.back().first);
        entries_.pop_back();
    }

    Entries entries_;  // The most recently used comes first.
    std::map<Key, typename Entries::iterator> places_;
};

}  // namespace hipify_dnn
