package repertoire

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/traditionalchinese"
)

// listTaiwanCharacters returns the 5,401 frequently used characters of Big5, which are based on Taiwan's list of common characters.
func listTaiwanCharacters() (string, error) {
	var encoded []byte
	for code := 0xA440; code <= 0xC67E; code++ {
		if cell := byte(code); cell >= 0x40 && cell <= 0x7E || cell >= 0xA1 && cell <= 0xFE {
			encoded = append(encoded, byte(code>>8), cell)
		}
	}
	return traditionalchinese.Big5.NewDecoder().String(string(encoded))
}

// CollectPrintRunes returns what a teacher's own text may need on a worksheet: Taiwan's common characters, accented letters,
// punctuation, and the 8,105 characters of 通用规范汉字表, which it reads from Unihan_OtherMappings.txt in unihanMappings.
func CollectPrintRunes(unihanMappings io.Reader) ([]rune, error) {
	taiwanCharacters, err := listTaiwanCharacters()
	if err != nil {
		return nil, err
	}
	runes := []rune(taiwanCharacters)
	for _, block := range [][2]rune{{0xA1, 0x17F}, {0x2010, 0x2027}, {0x2460, 0x2473}, {0x3000, 0x301F}, {0xFF01, 0xFF5E}} {
		for char := block[0]; char <= block[1]; char++ {
			runes = append(runes, char)
		}
	}
	scanner := bufio.NewScanner(unihanMappings)
	for scanner.Scan() {
		if row := scanner.Text(); strings.HasPrefix(row, "U+") && strings.Contains(row, "\tkTGH\t") {
			var char rune
			if _, err := fmt.Sscanf(row, "%U", &char); err != nil {
				return nil, fmt.Errorf("parse Unihan row %q: %w", row, err)
			}
			runes = append(runes, char)
		}
	}
	return runes, scanner.Err()
}
