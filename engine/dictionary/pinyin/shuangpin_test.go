package pinyin

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEncodeSyllable(t *testing.T) {
	for letters, expected := range map[string][2]string{
		"zhuang": {"vl", "vd"}, "chi": {"ii", "ii"}, "shuai": {"uk", "uy"}, "xiong": {"xs", "xs"}, "lü": {"lv", "ly"}, "nüe": {"nt", "nt"},
		"yuan": {"yr", "yr"}, "ying": {"yk", "y;"}, "a": {"aa", "oa"}, "ai": {"ai", "ol"}, "ang": {"ah", "oh"}, "er": {"er", "or"},
	} {
		assert.Equal(t, expected, [2]string{Xiaohe.EncodeSyllable(Syllable{Letters: letters}), Sogou.EncodeSyllable(Syllable{Letters: letters})}, letters)
	}
}

func TestDecodeKeys(t *testing.T) {
	for typed, expected := range map[string]string{"hxuetmzu": "hua she tian zu ", "hx u": "hua sh ", "jv": "ju ", "ㄏㄨㄚ": "ㄏㄨㄚ", "画蛇": "画蛇", "": ""} {
		assert.Equal(t, expected, Xiaohe.DecodeKeys(typed), typed)
	}
	assert.Equal(t, "hxue", NoShuangpin.DecodeKeys("hxue"))
}

func TestDescribeKey(t *testing.T) {
	assert.Equal(t, []string{"zh/ü/ui", "sh", "", "ing", ""}, []string{
		Xiaohe.DescribeKey('v'), Xiaohe.DescribeKey('u'), Xiaohe.DescribeKey('a'), Sogou.DescribeKey(';'), NoShuangpin.DescribeKey('v'),
	})
}
