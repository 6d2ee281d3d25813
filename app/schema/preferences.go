package schema

import (
	"strings"

	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess/daily"
)

// The event types whose latest event for a key is the current value.
const (
	// StarType has the idiom as its key.
	StarType = "star"
	// SettingType has the setting's name as its key.
	SettingType = "setting"
)

// Star says whether an idiom is starred, and since when.
type Star struct {
	On      bool
	Day     daily.Number
	Updated int64
}

// Encode returns the event that stars or unstars idiom.
func (s Star) Encode(idiom string) store.Event {
	return store.Event{Type: StarType, Key: idiom, Time: s.Updated, Fields: store.EncodeFields(map[string]string{"on": store.FormatBool(s.On), "day": store.FormatInt(s.Day)})}
}

// DecodeStar reverses Star.Encode.
func DecodeStar(event store.Event) Star {
	return Star{event.Fields.GetBool("on"), daily.Number(event.Fields.GetInt("day")), event.Time}
}

// IsLocalSetting reports whether a setting belongs to the device. It is a local event, and is not exported.
func IsLocalSetting(name string) bool { return strings.HasPrefix(name, "local.") }

// EncodeSetting returns the event that sets a setting.
func EncodeSetting(name, value string, time int64) store.Event {
	return store.Event{Type: SettingType, Key: name, Time: time, Fields: store.EncodeFields(map[string]string{"value": value})}
}

// DecodeSetting returns the value that event sets.
func DecodeSetting(event store.Event) string { return event.Fields.GetText("value") }
