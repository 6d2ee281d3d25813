package dictionary

const firstSupplementRadical = '\u2E80'

// supplementRadicals gives the ordinary character for each code point of the CJK Radicals Supplement
// block, by Unicode's Equivalent_Unified_Ideograph property. NFKC covers only the Kangxi radicals.
var supplementRadicals = []rune("" +
	"⺀厂乛乚乙亻冂⺇刀刂卜⺋小小兀尣尢⺑巳幺彑⺕忄心扌攵\u2E9A旡日月歺母民氵氺灬爫爫丬" +
	"牛犭王⺪目示礻⺮糹纟罓罒⺳冗⺵羊⺷⺸耂肀聿肉⺽艹艹艹虎衤覀西见角⻇讠贝⻊车辶辶" +
	"辶邑钅長镸长门⻕阝雨青韦页风飞食⻞飠饣⻡马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟")

// ReplaceRadical returns the character that a radical copied from a PDF stands for (马 for ⻢), or else r.
func ReplaceRadical(r rune) rune {
	if index := int(r - firstSupplementRadical); index >= 0 && index < len(supplementRadicals) {
		return supplementRadicals[index]
	}
	return r
}
