#pragma once

#include "ui/profile/campaign.h"

namespace glasstable::ui {

/// Cerita: five chapters, each of which brings a tool.
Campaign storyCampaign();

} // namespace glasstable::ui
