#pragma once

#include <functional>
#include <stdexcept>

#include "core/base/json.h"
#include "core/project/field.h"

namespace oddfloor {

/// Past this many, a project is not checked further, and gives no level.
inline constexpr size_t kMostProblemsRead = 1000;

/// Fields, each tied to the member of `Owner` that it fills.
template <class Owner>
class FieldTable {
public:
    /// `member` is a pointer to member, or a function from an Owner to a reference into it.
    template <class Member>
    void add(Member member, Field field) {
        add(std::move(field));
        fillers_.back() = [member](Owner& owner, const FieldValue& value) {
            assign(std::invoke(member, owner), value);
        };
    }

    /// For a field that the owner's reader interprets itself.
    void add(Field field) {
        if (field.scope.variants.empty()) field.scope = scope_;
        fields_.push_back(std::move(field));
        fillers_.emplace_back();
    }

    /// For the fields that are added from now on, unless they have their own.
    void within(Scope scope) { scope_ = std::move(scope); }

    Fields fields() const { return fields_; }

    /// Whatever is wrong goes to `problems` and reads as its default.
    Owner read(const Json& json, const JsonPath& path, Problems& problems, std::string_view variant = {}) const {
        if (problems.size() < kMostProblemsRead) append(problems, checkFields(fields_, json, path, variant));
        Owner owner;
        for (size_t i = 0; i < fields_.size(); ++i) {
            if (!fillers_[i]) continue;
            const FieldValue value = suits(fields_[i], variant) ? valueIn(json, fields_[i]) : valueIn({}, fields_[i]);
            try {
                if (value.index() != 0) fillers_[i](owner, value);
            } catch (const std::bad_variant_access&) {
                throw std::logic_error("the type of the field " + std::string(fields_[i].key) + " is not its member's");
            }
        }
        return owner;
    }

    /// Each entry of the list that `json` has under `key`, in order.
    std::vector<Owner> readList(const Json& json, const JsonPath& path, const std::string& key,
                                Problems& problems) const {
        std::vector<Owner> owners;
        if (const Json* list = find(json, {key}); list && list->is_array())
            for (const Json& entry : *list)
                owners.push_back(read(entry, path / key / std::to_string(owners.size()), problems));
        return owners;
    }

private:
    template <class T>
    static void assign(T& member, const FieldValue& value) {
        if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>)
            member = static_cast<T>(std::get<int64_t>(value));
        else if constexpr (std::is_enum_v<T>)
            member = valueNamed<T>(std::get<std::string>(value)).value();
        else
            member = std::get<T>(value);
    }

    template <class T>
    static void assign(std::optional<T>& member, const FieldValue& value) {
        assign(member.emplace(), value);
    }

    template <class Enum>
    static void assign(EnumSet<Enum>& member, const FieldValue& value) {
        for (const std::string& name : std::get<std::vector<std::string>>(value))
            member.add(valueNamed<Enum>(name).value());
    }

    Scope scope_;
    std::vector<Field> fields_;
    std::vector<std::function<void(Owner&, const FieldValue&)>> fillers_;
};

}  // namespace oddfloor
