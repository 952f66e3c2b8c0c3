package store

import "strings"

// provinces maps the official names that do not begin with the usual short one.
var provinces = strings.NewReplacer(
	"충청북", "충북", "충청남", "충남", "전라북", "전북", "전라남", "전남", "경상북", "경북", "경상남", "경남",
)

// ProvinceKey makes one name of the spellings of a sido: 서울, 서울시 and 서울특별시; 경남 and 경상남도.
func ProvinceKey(sido string) string {
	key := provinces.Replace(sido)
	for _, suffix := range []string{"특별자치시", "특별자치도", "특별시", "광역시", "시", "도"} {
		if short, found := strings.CutSuffix(key, suffix); found {
			return short
		}
	}
	return key
}
