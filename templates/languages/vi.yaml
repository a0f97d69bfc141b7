# Vietnamese | Tiếng Việt | vi-VN
# Translated by a model, and not yet read by a native speaker.
mazes: Mê cung
maze: Mê cung
numbered-maze: Mê cung {number}
numbered-section: Phần {section-number}
maze-range: Mê cung {first} đến {last}
answers: Đáp án
answer-on-page: Đáp án ở trang {answer-page}
puzzle-on-page: trang {puzzle-page}
start: Xuất phát
finish: Đích
preschool: Mầm non
beginner: Nhập môn
easy: Dễ
medium: Vừa
hard: Khó
expert: Rất khó
contents: Mục lục
copyright: Bản quyền © {year} {owner}
rights: Bảo lưu mọi quyền. Không được sao chép bất kỳ phần nào của cuốn sách này khi chưa có sự cho phép bằng văn bản.
picture-credit: "Hình minh họa: {library}"
belongs-to: Cuốn sách này của
how-to-play: Cách chơi
rules: Hãy vẽ một đường liền từ điểm xuất phát đến đích mà không cắt qua tường. Nếu gặp ngõ cụt, hãy quay lại và thử lối khác.
answers-hint: Cần trợ giúp? Cuối mỗi trang có ghi nơi xem đáp án.
closing-heading: Giỏi lắm!
closing: Bạn đã tìm được lối ra. Cảm ơn bạn đã cùng giải đố.
certificate: Giấy chứng nhận
certifies: Chứng nhận
certified: đã giải các mê cung trong cuốn
name-line: Họ tên
date-line: Ngày
cover-note: "{answer-count} mê cung kèm đáp án"
volume-badge: "Tập {volume}"
ages-badge: "{ages} tuổi"
large-print: Chữ lớn

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: Cả lớp
quick-key: Đáp án nhanh
quick-key-letters: "Các chữ cái trên đường đi, theo thứ tự:"
quick-key-dots: "Các chữ cái trong chấm đen trên đường đi, theo thứ tự:"
quick-key-jumps: "Các chữ cái ở những ô nhảy tới, theo thứ tự:"
maze-rule: Vẽ một đường từ điểm xuất phát đến đích, không cắt qua tường.
track: Đi theo con đường
track-rule: Vẽ một đường dọc theo con đường, từ điểm xuất phát đến đích.
multiples: Bội số
multiples-rule: Chỉ đi qua các bội số của {step}. Đi lên, xuống, sang trái hoặc sang phải.
counting: Đếm số
counting-rule: Đếm thêm {step} từ {from} đến {to}. Đi lên, xuống, sang trái hoặc sang phải.
counting-down-rule: Đếm lùi {step} từ {from} đến {to}. Đi lên, xuống, sang trái hoặc sang phải.
alphabet: Bảng chữ cái
alphabet-rule: Đi theo bảng chữ cái từ {from} đến {to}. Đi lên, xuống, sang trái hoặc sang phải.
alphabet-letters: AĂÂBCDĐEÊGHIKLMNOÔƠPQRSTUƯVXY
letter: Tìm chữ
letter-rule: Chỉ đi qua các ô có “{from}”. Đi lên, xuống, sang trái hoặc sang phải.
words: Đường từ ngữ
words-rule: "Đi theo các từ sau theo thứ tự: {text}. Đi lên, xuống, sang trái hoặc sang phải."
word-order-rule: Đi theo các từ theo thứ tự, từ “{from}” đến “{to}”. Đi lên, xuống, sang trái hoặc sang phải.
primes: Số nguyên tố
primes-rule: Chỉ đi qua các số nguyên tố. Đi lên, xuống, sang trái hoặc sang phải.
factors: Ước số
factors-rule: Chỉ đi qua các ước của {text}. Đi lên, xuống, sang trái hoặc sang phải.
odd: Số lẻ
odd-rule: Chỉ đi qua các số lẻ. Đi lên, xuống, sang trái hoặc sang phải.
even: Số chẵn
even-rule: Chỉ đi qua các số chẵn. Đi lên, xuống, sang trái hoặc sang phải.
equal-values: Giá trị bằng nhau
equal-values-rule: Chỉ đi qua các ô có giá trị bằng {text}. Đi lên, xuống, sang trái hoặc sang phải.
sorting: Phân loại
sorting-rule: Chỉ đi qua {text}. Đi lên, xuống, sang trái hoặc sang phải.
sorting-unnamed-rule: Chỉ đi qua các ô cùng nhóm với ô đầu tiên. Đi lên, xuống, sang trái hoặc sang phải.
letter-cases-rule: Chỉ đi qua các ô có “{from}” và “{to}”. Đi lên, xuống, sang trái hoặc sang phải.
message: Thông điệp bí mật
message-rule: Tìm đường ra. Viết các chữ cái em đi qua vào các dòng bên dưới.
questions: Đường câu hỏi
questions-rule: Trả lời câu hỏi trong mỗi ô rồi đi theo đáp án đến ô tiếp theo, cho đến ngôi sao.
decimal-mark: ","
fractions: Phân số
decimals: Số thập phân
percents: Phần trăm
negatives: Số âm
order-of-operations: Thứ tự phép tính
powers: Lũy thừa và căn
equations: Phương trình
rounding: Làm tròn số
time: Xem đồng hồ
money: Tiền
rounding-rule: Làm tròn đến hàng của chữ số được gạch chân.
time-rule: Mấy giờ rồi?
share-of: "{from} của {to}"
amount: "{to} {from}"

obstacles: Chướng ngại vật
obstacles-rule: Tìm con đường duy nhất đến đích mà không đi qua chỗ nguy hiểm nào.
collect: Nhặt cho đủ
collect-rule: Nhặt hết các báu vật trên đường đến đích. Không đi qua chỗ nào hai lần.
which-way: Vào lối nào?
which-way-rule: Chỉ một trong các lối vào có chữ cái dẫn đến đích. Đó là lối nào?
keys: Chìa khóa và cửa
keys-rule: Lấy từng chìa khóa trước khi đi qua cửa có cùng chữ cái. Được phép quay lại.
floors: Lên tầng, xuống tầng
floors-rule: Mỗi cầu thang dẫn đến cùng chữ cái ở tầng kế bên. Hãy lên và xuống cho đến khi tới đích.
floor: Tầng
jumps: Nhảy theo số
jumps-rule: "Nhảy đúng số ô ghi trên ô đang đứng: lên, xuống, sang trái hoặc sang phải. Đến ngôi sao với ít bước nhảy nhất."
labyrinth: Mê cung một lối
labyrinth-rule: Chỉ có một con đường và không có ngõ cụt. Hãy thong thả đi đến cuối đường.

kit: Mê cung bi lăn
kit-parts: Các chi tiết
kit-assembly: Lắp ráp
kit-base: Tấm đế
kit-walls: Lớp tường
kit-lid: Nắp trong suốt
kit-ball: Viên bi
kit-screw: Vít và đai ốc
kit-last-step-with-holes: Thả viên bi qua lỗ trên nắp và lăn đến lỗ trên tấm đế để bi rơi ra. Để các chi tiết nhỏ xa tầm tay trẻ nhỏ.
kit-trial-step-with-pictures: Đặt viên bi vào điểm xuất phát và nghiêng để thử.
kit-last-step-with-pictures: Lăn viên bi từ điểm xuất phát đến đích. Để các chi tiết nhỏ xa tầm tay trẻ nhỏ.
kit-steps: |-
  Cắt tất cả các chi tiết và bóc lớp bảo vệ. Nắp làm bằng vật liệu trong suốt.
  Đặt tấm đế với mặt có vạch hướng lên.
  Xếp các lớp tường khớp với đường vạch. Dán các mảnh rời vào đúng chỗ.
  Đặt viên bi lên chấm tròn và nghiêng để thử.
  Đậy nắp, lắp bốn con vít và siết đai ốc bằng tay.
  Lăn viên bi từ chấm tròn đến ngôi sao. Để các chi tiết nhỏ xa tầm tay trẻ nhỏ.

story-1: "Hãy giúp {who} tìm {goal}!"
story-2: "Liệu {who} có tìm được {goal} không?"
story-3: "{who} đang đi tìm {goal}."
story-4: "Hãy chỉ đường cho {who} đến chỗ {goal}!"
