#include "app/python/binding/table.h"

namespace glasstable::python {

Table::Table(const Setup& setup)
    : m_data(std::make_shared<Data>(
        Data{{setup.entry, setup.rules, std::vector<Player>(setup.seats.size())},
             std::make_shared<const Options>(setup.rules.withoutSecrets())}))
{
    setup.checkSeats();
}

const Encoding& Table::encoding() const
{
    if (!setup().entry->encoding)
        throw InputError(Text("%1 has no encoding as numbers.").arg(info().title));
    if (!m_data->encoding)
        m_data->encoding = setup().entry->encoding(*publicRules(), setup().seatCount());
    return *m_data->encoding;
}

Seat Table::checkedSeat(std::int64_t seat) const
{
    if (seat < 0 || seat >= setup().seatCount())
        throw InputError(Text("There is no seat %1. The seats are 0 to %2.")
                             .arg(std::to_string(seat))
                             .arg(setup().seatCount() - 1));
    return static_cast<Seat>(seat);
}

bool Table::operator==(const Table& other) const
{
    return setup().entry == other.setup().entry && setup().rules == other.setup().rules
           && setup().seatCount() == other.setup().seatCount();
}

} // namespace glasstable::python
