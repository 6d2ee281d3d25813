package homework

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists"
)

// An item is its 31-bit puzzle ID, or else inlineItemTag and its text and annotation.
const inlineItemTag = 0xFF

func appendText(payload []byte, text string) []byte {
	return append(binary.AppendUvarint(payload, uint64(len(text))), text...)
}

// appendID expects an ID that Assignment.Validate accepts.
func appendID(payload []byte, id string) []byte {
	payload, err := hex.AppendDecode(payload, []byte(id))
	if err != nil {
		panic("assignment ID is not hexadecimal: " + id)
	}
	return payload
}

// EncodeCode returns the assignment as text without spaces.
func (a Assignment) EncodeCode() string {
	payload := appendText(appendID(nil, a.ID), a.Name)
	payload = binary.AppendUvarint(append(payload, byte(slices.Index(Tasks, a.Task))), uint64(a.Due))
	for _, item := range a.Items {
		hash := dictionary.HashText(item.Text)
		if text, _ := (dictionary.IDs{}).ParseID(guess.FormatID(hash)); text == item.Text && hash < 1<<31 && item.Annotation == (dictionary.Annotation{}) {
			payload = binary.BigEndian.AppendUint32(payload, uint32(hash))
			continue
		}
		payload = append(payload, inlineItemTag)
		for _, text := range []string{item.Text, item.Traditional, item.Reading, item.Meaning, item.English, item.Example} {
			payload = appendText(payload, text)
		}
	}
	return encodeFrame(assignmentKind, payload)
}

// EncodeCode returns the result as text without spaces. Four marks take a byte.
func (r Result) EncodeCode() string {
	payload := binary.AppendUvarint(appendText(appendID(nil, r.AssignmentID), r.Pupil), uint64(len(r.Marks)))
	for chunk := range slices.Chunk(r.Marks, 4) {
		var packed byte
		for index, mark := range chunk {
			packed |= byte(mark) << (2 * index)
		}
		payload = append(payload, packed)
	}
	return encodeFrame(resultKind, payload)
}

// payloadReader returns zero values once isInvalid is set.
type payloadReader struct {
	rest      []byte
	isInvalid bool
}

func (r *payloadReader) readBytes(count int) []byte {
	if r.isInvalid = r.isInvalid || count > len(r.rest); r.isInvalid {
		return make([]byte, min(count, idByteCount))
	}
	content := r.rest[:count]
	r.rest = r.rest[count:]
	return content
}

func (r *payloadReader) readNumber() int {
	number, size := binary.Uvarint(r.rest)
	if r.isInvalid = r.isInvalid || size <= 0 || number > 1<<24; r.isInvalid {
		return 0
	}
	r.rest = r.rest[size:]
	return int(number)
}

func (r *payloadReader) readText() string {
	content := r.readBytes(r.readNumber())
	if r.isInvalid = r.isInvalid || !utf8.Valid(content); r.isInvalid {
		return ""
	}
	return string(content)
}

// readHeader reads the start that both kinds of payload share.
func (r *payloadReader) readHeader() (id, name string) {
	return hex.EncodeToString(r.readBytes(idByteCount)), r.readText()
}

func decodeAssignment(payload []byte) (a Assignment, cause Cause) {
	r := &payloadReader{rest: payload}
	a.ID, a.Name = r.readHeader()
	taskIndex := r.readNumber()
	if a.Due = daily.Number(r.readNumber()); taskIndex >= len(Tasks) {
		return a, Newer
	}
	for a.Task = Tasks[taskIndex]; len(r.rest) > 0 && !r.isInvalid && len(a.Items) <= MaxItemCount; {
		if r.rest[0] == inlineItemTag {
			r.readBytes(1)
			a.Items = append(a.Items, lists.Item{Text: r.readText(), Annotation: dictionary.Annotation{
				Traditional: r.readText(), Reading: r.readText(), Meaning: r.readText(), English: r.readText(), Example: r.readText(),
			}})
			continue
		}
		text, isKnown := dictionary.IDs{}.ParseID(guess.FormatID(uint64(binary.BigEndian.Uint32(r.readBytes(4)))))
		if !isKnown && !r.isInvalid {
			return a, Newer
		}
		a.Items = append(a.Items, lists.Item{Text: text})
	}
	if r.isInvalid || a.Validate() != nil {
		return a, Damaged
	}
	return a, ""
}

func decodeResult(payload []byte) (result Result, cause Cause) {
	r := &payloadReader{rest: payload}
	result.AssignmentID, result.Pupil = r.readHeader()
	markCount := r.readNumber()
	if r.isInvalid || markCount == 0 || markCount > MaxItemCount || len(r.rest) != (markCount+3)/4 || !isValidName(result.Pupil, MaxPupilNameLength) {
		return result, Damaged
	}
	result.Marks = make(Marks, markCount)
	for index := range result.Marks {
		result.Marks[index] = Mark(r.rest[index/4] >> (2 * (index % 4)) & 3)
	}
	return result, ""
}
