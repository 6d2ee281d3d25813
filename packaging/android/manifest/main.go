// Command manifest corrects, in place, the binary AndroidManifest.xml that Fyne's packager wrote, and prints it decoded.
//
// The packager targets SDK 29 unless it builds a bundle for Google Play. It also orders attributes by name,
// while Android searches them in order of resource ID, and ignores any that is out of that order.
package main

import (
	"cmp"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"unicode/utf16"
)

// The chunk types and value type are those of ResourceTypes.h in Android's libandroidfw.
const (
	stringPoolChunk   = 0x0001
	startElementChunk = 0x0102
	resourceMapChunk  = 0x0180
	stringValueType   = 0x03
)

// attribute is a ResXMLTree_attribute. Namespace, Name and RawValue are indexes in the string pool.
type attribute struct {
	Namespace, Name, RawValue uint32
	ValueSize                 uint16
	_                         uint8
	ValueType                 uint8
	Value                     uint32
}

var byteOrder = binary.LittleEndian

// patcher holds the chunks that precede the elements.
type patcher struct {
	targetSDK    uint32
	hasTargetSDK bool
	stringPool   []byte
	// resourceIDs has the ID of each attribute name, at the name's index in the string pool.
	resourceIDs []uint32
	decoded     strings.Builder
}

// getString decodes an entry of the pool, which the packager writes in UTF-16.
func (p *patcher) getString(index uint32) string {
	offsets := p.stringPool[byteOrder.Uint16(p.stringPool[2:]):]
	entry := p.stringPool[byteOrder.Uint32(p.stringPool[20:])+byteOrder.Uint32(offsets[4*index:]):]
	codeUnits := make([]uint16, byteOrder.Uint16(entry))
	for i := range codeUnits {
		codeUnits[i] = byteOrder.Uint16(entry[2+2*i:])
	}
	return string(utf16.Decode(codeUnits))
}

// getResourceID sorts an attribute that has no ID, such as package, last.
func (p *patcher) getResourceID(a attribute) uint32 {
	if int(a.Name) < len(p.resourceIDs) {
		return p.resourceIDs[a.Name]
	}
	return math.MaxUint32
}

// patchElement rewrites the attributes of a ResXMLTree_attrExt, and appends a line to p.decoded.
func (p *patcher) patchElement(element []byte) error {
	encoded, attributes := element[byteOrder.Uint16(element[8:]):], make([]attribute, byteOrder.Uint16(element[12:]))
	if _, err := binary.Decode(encoded, byteOrder, attributes); err != nil {
		return err
	}
	slices.SortStableFunc(attributes, func(a, b attribute) int { return cmp.Compare(p.getResourceID(a), p.getResourceID(b)) })
	p.decoded.WriteString(p.getString(byteOrder.Uint32(element[4:])))
	for i := range attributes {
		name, value := p.getString(attributes[i].Name), &attributes[i].Value
		if name == "targetSdkVersion" {
			*value, p.hasTargetSDK = p.targetSDK, true
		}
		switch {
		case attributes[i].ValueType == stringValueType:
			fmt.Fprintf(&p.decoded, " %s=%q", name, p.getString(*value))
		case strings.HasSuffix(name, "SdkVersion") || name == "versionCode":
			fmt.Fprintf(&p.decoded, " %s=%d", name, *value)
		default:
			fmt.Fprintf(&p.decoded, " %s=%#x", name, *value)
		}
	}
	p.decoded.WriteByte('\n')
	_, err := binary.Encode(encoded, byteOrder, attributes)
	return err
}

func (p *patcher) patchFile(path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for rest := content[byteOrder.Uint16(content[2:]):]; len(rest) > 0 && err == nil; {
		chunk := rest[:byteOrder.Uint32(rest[4:])]
		switch body := chunk[byteOrder.Uint16(chunk[2:]):]; byteOrder.Uint16(chunk) {
		case stringPoolChunk:
			p.stringPool = chunk
		case resourceMapChunk:
			p.resourceIDs = make([]uint32, len(body)/4)
			_, err = binary.Decode(body, byteOrder, p.resourceIDs)
		case startElementChunk:
			err = p.patchElement(body)
		}
		rest = rest[len(chunk):]
	}
	if err != nil {
		return err
	}
	if !p.hasTargetSDK {
		return errors.New(path + " has no targetSdkVersion attribute")
	}
	return os.WriteFile(path, content, 0o644)
}

func main() {
	targetSDK := flag.Uint("target-sdk", 0, "the `level` to write to targetSdkVersion")
	if flag.Parse(); flag.NArg() != 1 || *targetSDK == 0 {
		log.Fatal("usage: manifest -target-sdk LEVEL AndroidManifest.xml")
	}
	p := &patcher{targetSDK: uint32(*targetSDK)}
	if err := p.patchFile(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
	fmt.Print(p.decoded.String())
}
