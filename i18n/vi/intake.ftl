## Fetching

net-not-an-address = Đây không phải địa chỉ web. Hãy nhập địa chỉ như bbc.com.
net-not-web = Chỉ đọc được địa chỉ http và https.
net-private-address = Trang này trỏ vào mạng riêng của bạn. Đã từ chối để giữ an toàn.
net-no-network = Không có mạng. Hãy kiểm tra kết nối.
net-no-such-host = Không tìm thấy trang. Hãy kiểm tra địa chỉ và kết nối.
net-cannot-connect = Trang không trả lời. Hãy thử lại sau.
net-connect-timeout = Trang không trả lời trong giới hạn { $seconds } giây. Hãy thử lại sau.
net-not-secure = Không tạo được kết nối an toàn. Có thể chứng chỉ của trang hoặc đồng hồ của máy bị sai.
net-idle-timeout = Trang im lặng quá giới hạn { $seconds } giây. Hãy thử lại sau.
net-total-timeout = Trang trả lời lâu quá giới hạn { $seconds } giây. Hãy thử lại sau.
net-too-large = Dung lượng vượt giới hạn { $mib } MiB.
net-broken-answer = Phản hồi của trang bị ngắt hoặc hỏng. Hãy thử lại sau.
net-too-many-redirects = Trang vượt giới hạn { $limit } lần chuyển hướng. Hãy kiểm tra địa chỉ.
net-busy = Trang đang bận và yêu cầu chờ. Sẽ thử lại sau.
net-forbidden = Trang không cho vào (lỗi { $status }). Có thể cần đăng nhập.
net-not-found = Không có gì ở địa chỉ này (lỗi 404). Hãy thêm lại trang để tìm nguồn tin.
net-gone = Trang báo địa chỉ này đã đóng hẳn (lỗi 410). Bạn có thể xóa nó.
net-status = Trang báo lỗi { $status }. Hãy thử lại sau.

## Reading

intake-empty = Nội dung trống.
intake-not-a-feed = Đây không phải nguồn tin hay trang web. Hãy kiểm tra địa chỉ.
intake-page-in-place-of-feed = Nhận được trang web thay cho nguồn tin: có thể là trang đăng nhập, kiểm tra người máy hoặc báo lỗi. Hãy thử lại sau hoặc thêm lại trang.
intake-no-article-list = Trang này không có nguồn tin hay danh sách bài viết. Hãy thử mục tin tức của trang.
intake-no-article = Không tìm thấy bài viết trên trang này.
intake-not-opml = Đây không phải tệp OPML. Hãy xuất tệp đó từ trình đọc cũ.
intake-not-text = Đây không phải văn bản. Hãy lưu thành văn bản thuần UTF-8.
intake-wrong-encoding = Văn bản không ở bảng mã { $encoding }. Hãy lưu lại bằng { $encoding }.
intake-bad-json = Không đọc được JSON ở dòng { $line }: { $cause }.
intake-too-deep = Cấu trúc lồng sâu quá giới hạn { $limit } cấp.
intake-too-many-entries = Số mục vượt giới hạn { $limit }.
intake-too-many-nodes = Trang có số phần tử vượt giới hạn { $limit }.
intake-too-slow = Việc đọc HTML lâu quá giới hạn { $seconds } giây.
intake-own-entities = Nội dung tự định nghĩa thực thể XML. Việc mở rộng thực thể không được phép.
intake-parser-failed = Không đọc được do lỗi của newsloupe. Xin hãy báo lỗi này.
intake-bad-bytes = Một số chữ có thể sai: văn bản không hoàn toàn ở bảng mã { $encoding }.
intake-broke-off = Nguồn tin bị ngắt giữa chừng nên có thể thiếu bài.

## Texts from files and addresses

input-fault = { $name }: { $cause }
input-not-found = Không có tệp này. Địa chỉ web phải bắt đầu bằng https://.
input-is-folder = Đây là thư mục. Hãy nêu các tệp trong đó.
input-unreadable = Không đọc được tệp: { $cause }
help-extract = In bài viết trong một trang web
help-extract-page = Trang đã lưu, địa chỉ của trang, hoặc - cho đầu vào chuẩn
help-extract-url = Nơi lấy trang đã lưu, dùng cho các liên kết
help-preview = Liệt kê bài của nguồn tin mà không đăng ký
help-preview-feed = Nguồn tin hoặc trang tin: địa chỉ hoặc tệp
preview-empty = Nguồn tin không có bài nào.
help-inputs = Địa chỉ web; tệp HTML, văn bản, nguồn tin hoặc .jsonl; hoặc - cho đầu vào chuẩn
help-summarize = In các câu chính và từ khóa của văn bản
help-summarize-words = Lấy trọn câu cho đến khi đủ số từ này
help-summarize-method = Phương pháp của thư viện hoặc phương pháp đã công bố
help-summarize-explain = Cho biết cả trọng số của từng câu và từ khóa
summarize-keywords = Từ khóa: { $keywords }.
help-map = Tạo một sơ đồ tư duy từ các văn bản
help-map-out = Lưu sơ đồ thành hình, theo màu của bạn
map-not-svg = Tên hình phải kết thúc bằng .svg.
map-saved = Đã lưu sơ đồ vào { $file }.
map-unwritable = Không lưu được sơ đồ vào { $file }: { $cause }
help-group = Gộp các bài về cùng một sự kiện thành tin
help-group-method = Gộp theo sự kiện, chỉ gộp bài đăng lại, hoặc theo phương pháp đã công bố
help-group-device = Bộ xử lý dùng để so sánh các bài
group-first = { $id } mở đầu một tin.
group-member = { $id } kể cùng một tin với { $story }.
group-copy = { $id } là bản sao của { $original }.
