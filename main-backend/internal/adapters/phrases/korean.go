package phrases

import (
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
)

// korean puts no particle straight after a name, since its form would depend on the name's last syllable.
var korean = book{
	notices: map[notice.Kind]Wording{
		notice.TurnStarted:             {"대기 순서가 되었습니다: {store}", "{item}, {amount}원을 잡아 두었습니다. 몇 분 안에 결제해 주세요."},
		notice.OrderPaid:               {"결제 완료: {store}", "{item} 주문의 {amount}원 결제가 완료되었습니다. 매장에서 픽업 코드를 보여 주세요."},
		notice.OrderAccepted:           {"주문 수락: {store}", "매장에서 {item} 주문을 수락했습니다."},
		notice.PickupStarted:           {"픽업 시작: {store}", "지금부터 {item} 주문을 픽업하실 수 있습니다."},
		notice.OrderCancelled:          {"주문 취소: {store}", "{item} 주문이 취소되었습니다."},
		notice.OrderMissed:             {"미수령 주문: {store}", "영업 종료 시까지 {item} 주문을 픽업하지 않으셨습니다."},
		notice.RefundCompleted:         {"환불 완료: {store}", "{item} 주문에 대해 총 {amount}원이 환불되었습니다."},
		notice.RefundDelayed:           {"환불 지연: {store}", "{amount}원 환불이 처리되지 않아 확인하고 있습니다. 확인되는 대로 환불해 드립니다."},
		notice.AllergenAdded:           {"알레르기 주의: {store}", "구매하신 {item} 상품에 알레르기 유발 성분이 추가되었습니다: {allergens}. 해당 성분을 피하셔야 한다면 드시지 말고 매장에 문의해 주세요."},
		notice.RefundSettled:           {"별도 환불: {store}", "{item} 주문에 대해 총 {amount}원을 결제 수단이 아닌 계좌 이체 등의 방법으로 보내 드렸습니다."},
		notice.PaymentUnconfirmed:      {"결제 확인 불가: {store}", "{item} 주문의 {amount}원이 결제되었을 수 있으나 지금은 확인할 수 없습니다. 아직 환불되지 않았으며, 확인되는 대로 주문을 확정하거나 환불해 드립니다."},
		notice.PaymentNotCharged:       {"결제 내역 없음: {store}", "{item} 주문을 확인한 결과 결제된 내역이 없습니다. 명세서에 결제 내역이 있다면 문의해 주세요."},
		notice.StorePaymentUnconfirmed: {"포트원 시크릿을 새로 저장해 주세요: {store}", "고객이 {item} 주문의 {amount}원을 결제한 것으로 보이나 포트원이 API 시크릿을 거부합니다. 결제를 확인하거나 환불할 수 있도록 매장의 결제 정보에 새 시크릿을 저장해 주세요."},
		notice.WebhookDisabled:         {"웹훅 전송 중단: {item}", "수신 서버가 3일 동안 이벤트를 받지 못했거나 더 이상 받지 않는다고 응답하여 전송을 중단했습니다. 서버를 고친 뒤 웹훅 화면에서 다시 켜 주세요. 그동안의 이벤트는 이벤트 피드에 30일간 보관됩니다."},
		notice.StoreSecretRejected:     {"주문 접수 중단: {store}", "포트원이 API 시크릿을 거부하여 고객이 결제할 수 없으므로 주문을 받지 않고 있습니다. 매장의 결제 정보에 새 시크릿을 저장해 주세요."},
		notice.CommissionChanged:       {"수수료 변경: {store}", "새 주문부터 수수료는 주문 금액의 {percent}%와 건당 {amount}원입니다(부가세 포함). 이미 접수된 주문의 수수료는 바뀌지 않습니다."},
		notice.StatementIssued:         {"주간 정산서: {store}", "{item} 정산 금액은 {amount}원입니다. 음수는 청구액이며, 상계되거나 납부될 때까지 이월됩니다."},
		notice.PayoutFailed:            {"정산금 지급 실패: {store}", "{item} 정산금 {amount}원이 계좌에 입금되지 않았습니다. 이 금액은 그대로 받으실 수 있습니다. 가게 설정에서 계좌를 확인해 주세요. 지급은 저희가 처리하고 있습니다."},
		notice.BankChangeRequested:     {"정산 계좌 변경 예정: {store}", "48시간 뒤부터 정산금이 {item} 계좌로 지급됩니다. 직접 요청하지 않았다면 지금 가게 설정에서 취소하고 저희에게 알려 주세요."},
		notice.BankChangeFailed:        {"정산 계좌가 변경되지 않았습니다: {store}", "{item} 계좌로 변경하지 못해 정산금은 기존 계좌로 지급됩니다. 정보를 확인한 뒤 다시 저장해 주세요."},
		notice.OrderReceived:           {"새 주문: {store}", "{item}, {amount}원"},
		notice.StoreOrderCancelled:     {"주문 취소: {store}", "{item}, {amount}원"},
		notice.OrderCollected:          {"픽업 완료: {store}", "{item}, {amount}원"},
		notice.StoreOrderRefunded:      {"고객센터 환불: {store}", "고객센터에서 {item} 주문을 환불했습니다. 이 주문의 환불 금액은 총 {amount}원입니다."},
		notice.BackInStock:             {"재입고: {store}", "{item} 상품을 다시 {amount}원에 주문하실 수 있습니다."},
		notice.MarkdownStarted:         {"추가 할인: {store}", "{item} 상품이 지금 {amount}원입니다."},

		notice.ProductRecalled:         {"리콜, 드시지 마세요: {store}", "구매하신 {item} 상품이 리콜되었습니다. 드시지 마세요. 해당 상품의 결제 금액은 환불되며, 주문의 다른 상품에는 영향이 없습니다."},
		notice.ComplaintAnswered:       {"매장 답변 도착: {store}", "{item} 주문의 신고에 매장이 답변하거나 환불했습니다. 충분하지 않다면 3일 안에 주문 화면에서 알려 주세요."},
		notice.ComplaintEscalated:      {"신고 검토 중: {store}", "{item} 주문의 신고를 고객센터에서 검토하고 있습니다."},
		notice.ComplaintDecided:        {"신고 처리 완료: {store}", "고객센터에서 {item} 주문의 신고를 처리했습니다. 답변은 주문 화면에서 확인하실 수 있습니다."},
		notice.StoreComplaintOpened:    {"고객 신고 접수: {store}", "{item} 주문에 신고가 접수되었습니다. 하루 안에 답변하거나 환불하지 않으면 고객센터에서 결정합니다."},
		notice.StoreComplaintEscalated: {"신고 고객센터 이관: {store}", "{item} 주문의 신고는 고객센터에서 결정합니다."},
		notice.StoreComplaintUpheld:    {"신고 인정: {store}", "고객센터에서 {item} 주문의 신고를 인정했습니다."},
		notice.StoreComplaintClosed:    {"신고 종료: {store}", "{item} 주문의 신고가 종료되었습니다."},
		notice.StoreProductRecalled:    {"상품 리콜: {store}", "고객센터에서 한 영업일의 {item} 상품을 리콜했습니다. 구매자에게 안내와 환불이 진행됩니다. 해당 상품을 전달하지 마세요."},
		notice.StoreFoundClosed:        {"영업일 전체 환불: {store}", "{item} 영업일에 매장이 닫혀 있었다는 신고가 접수되었고 전달된 주문이 없었습니다. 해당 영업일을 마감하고 모든 주문을 환불합니다."},
		notice.StoreSuspended:          {"매장 이용 정지: {store}", "매장이 고객에게 보이지 않으며 진행 중인 주문은 환불됩니다. 정지가 해제될 때까지 새 매장을 공개할 수 없습니다."},
		notice.StoreSuspensionLifted:   {"이용 정지 해제: {store}", "매장이 이전 상태로 돌아갔습니다. 정지로 오늘 영업이 마감되었다면 영업을 재개해야 판매할 수 있습니다."},
		notice.StoreInReview:           {"매장 심사 중: {store}", "매장 이름과 사업자 정보를 확인하고 있습니다. 결과를 알려 드리겠습니다."},
		notice.StoreLinked:             {"매장 심사 중: {store}", "사업자등록번호, 정산 계좌 또는 결제 계정이 정지된 매장과 같아 확인하고 있습니다. 결과를 알려 드리겠습니다."},
		notice.StoreApproved:           {"심사 승인: {store}", "매장 이름과 사업자 정보가 승인되었습니다. 새 매장은 승인과 함께 공개됩니다."},
		notice.StoreRejected:           {"심사 반려: {store}", "매장 이름과 사업자 정보를 승인하지 못했습니다. 수정한 뒤 다시 요청하실 수 있습니다."},
	},
	withoutAmount: map[notice.Kind]string{
		notice.OrderReceived: "{item}", notice.StoreOrderCancelled: "{item}", notice.OrderCollected: "{item}",
		notice.StoreOrderRefunded: "고객센터에서 {item} 주문을 환불했습니다.",
	},
	reasons: map[order.Reason]string{
		order.ProductRecalled:      "상품이 리콜되었습니다.",
		order.StoreFoundClosed:     "픽업 시간에 매장이 열려 있지 않았습니다.",
		order.SellerCancelled:      "매장에서 주문을 취소했습니다.",
		order.StoreClosed:          "매장이 일찍 마감했습니다.",
		order.StoreSuspended:       "매장의 이용이 정지되었습니다.",
		order.PickupDeadlinePassed: "픽업 시간이 지났습니다.",
		order.PaymentMismatch:      "결제 내용이 주문과 일치하지 않습니다.",
		order.SettledOutside:       "일부 또는 전액은 결제 수단이 아닌 계좌 이체 등의 방법으로 보내 드렸습니다.",
		order.UnitsGone:            "결제가 확인되었을 때 주문 가능한 수량이 남아 있지 않았습니다.",
	},
	money: map[notice.Money]string{
		notice.NothingPaid: "결제된 금액은 없습니다.",
		notice.MayBePaid:   "확인된 결제는 없습니다. 결제가 뒤늦게 확인되면 돌려드립니다.",
		notice.ComingBack:  "결제 금액은 환불되며, 완료되면 알려 드립니다.",
		notice.Covered:     "이 환불은 당사가 부담하므로 매장의 정산 금액은 그대로입니다.",
		notice.Kept:        "이 매장은 픽업하지 않은 주문을 환불하지 않습니다.",
	},
	allergens: map[food.Allergen]string{
		"beef": "쇠고기", "buckwheat": "메밀", "chicken": "닭고기", "crustacean": "갑각류", "dairy": "우유", "egg": "달걀",
		"fish": "생선", "peach": "복숭아", "peanut": "땅콩", "pork": "돼지고기", "shellfish": "조개류", "soy": "대두",
		"squid": "오징어", "sulfite": "아황산류", "tomato": "토마토", "tree_nut": "견과류", "wheat": "밀",
	},
	note:        "사유: {note}",
	orderNumber: "주문 번호: {number}",
	support:     "문의: {contact}",
	moreItems:   " 외 {more}건",
	advice:      "최근 {days}영업일 중 {sold_out}일 품절되었고 하루 평균 {sold}개 판매, 약 {unmet}개의 추가 수요가 있어 {quantity}개를 권장합니다.",
	noAdvice:    "아직 참고할 영업일이 없어 현재 수량을 유지하시길 권장합니다.",
	confirmation: Wording{
		"이메일 주소를 확인해 주세요",
		"이 주소로 알림을 받으시려면 24시간 안에 아래 링크를 열어 주세요.\n\n{link}\n\n요청하신 적이 없다면 이 메일은 무시하셔도 됩니다.",
	},
}
