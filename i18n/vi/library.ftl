## The library's file

library-newer = Thư viện này do bản newsloupe mới hơn tạo ra nên được giữ nguyên. Hãy cập nhật newsloupe để mở.
library-foreign = Tệp thư viện thuộc về chương trình khác nên được giữ nguyên. Hãy chuyển tệp đi hoặc chọn thư mục khác.
library-damaged = Thư viện bị hỏng. newsloupe sẽ sửa khi mở lại.
library-in-use = Thư viện cần được sửa hoặc nâng cấp nhưng một newsloupe khác đang mở nó. Hãy đóng bản đó rồi thử lại.
library-busy = Một newsloupe khác đang dùng thư viện. Hãy thử lại sau.
library-disk-full = Ổ đĩa đã đầy. Thư viện không mất gì. Hãy giải phóng dung lượng rồi thử lại.
library-unwritable = Không ghi được thư viện: có thể ổ đĩa đã đầy. Thư viện không mất gì.
library-forbidden = Bạn không có quyền ghi vào thư mục thư viện. Hãy kiểm tra quyền truy cập.
library-failed = Không dùng được thư viện: { $cause }
library-rescued = Thư viện bị hỏng và đã được dựng lại. Số nguồn tin cứu được: { $feeds }. Số tin đã lưu cứu được: { $saved }. Tệp hỏng được giữ ở { $file }
library-restored = Không thấy tệp thư viện nên đã dùng bản dự phòng. Số nguồn tin: { $feeds }. Số tin đã lưu: { $saved }.

## What the library holds

library-no-such-story = Không có tin số { $id }.
library-no-such-article = Không có bài số { $id }.
library-not-subscribed = Bạn không theo dõi { $address }
library-search-too-long = Mỗi lần tìm có tối đa { $limit } từ.
library-sample-takes-no-feeds = Đây là tin mẫu. Chỉ thêm được nguồn tin vào thư viện của bạn.
library-host-waits = Trang này yêu cầu chờ. Sẽ thử lại sau.

## What the commands say

add-failed-one = Địa chỉ { $place }: { $cause }
add-failed = Có { $count } địa chỉ chưa được thêm.
add-other-feed = Trang này còn có nguồn tin: { $title } { $address }
remove-done = Đã bỏ { $count } nguồn tin.
import-done = Số nguồn tin trong tệp: { $listed }. Số nguồn mới đã thêm: { $added }.
feeds-none-yet = Chưa có nguồn tin nào. Hãy thêm bằng lệnh: newsloupe add ĐỊA-CHỈ
feeds-line = { $title }: { $address }
feeds-line-in-section = { $title }, mục { $section }: { $address }
feeds-trouble-line = { $title } bắt đầu gặp lỗi { $since }. { $cause }
refresh-progress = Đang tải
refresh-no-network = Không trang nào trả lời: có vẻ bạn đang mất mạng. Bạn vẫn đọc được những gì đã tải.
refresh-all-failed = Không đọc được nguồn tin nào.
refresh-counts = Số bài mới: { $articles }. Số tin mới: { $stories }.
regroup-done = Đã gom lại các bài. Số tin: { $stories }.
mark-done = Số tin đã đổi: { $stories }.
list-is-empty = Danh sách trống.
list-no-such-section = Không có mục { $name }. Các mục hiện có: { $sections }
listed-new = Mới.
listed-updated = Có cập nhật.
listed-read = Đã đọc.
listed-saved = Đã lưu.
listed-facts = { $count } nguồn, { $age }. Tin số { $id }.
search-found-nothing = Không tìm thấy gì.
search-try-instead = Không tìm thấy gì. Hãy thử: { $words }
search-has-more = Còn nữa. Hãy tăng --limit để xem.
similar-none = Không bài nào trong thư viện trùng với văn bản này.
similar-share = Trùng { $percent }% văn bản ngắn hơn.
trends-line = { $keyword }: { $count } bài.
trends-line-rising = { $line } Đang tăng.

## The commands' help

help-add = Theo dõi một nguồn tin, một trang có nguồn tin hoặc một trang tin tức
help-add-address = Một địa chỉ web
help-add-section = Xếp vào mục này
help-remove = Bỏ theo dõi nguồn tin. Tin đã lưu vẫn còn
help-remove-address = Địa chỉ nguồn tin, như lệnh feeds liệt kê
help-import = Theo dõi các nguồn tin trong tệp OPML
help-import-file = Tệp OPML. Các thư mục trong đó thành các mục
help-export = In các nguồn tin dạng OPML
help-feeds = Liệt kê các nguồn tin và lỗi của chúng
help-refresh = Tải tin mới
help-refresh-no-pages = Không tải trang của những bài mà nguồn tin chỉ cho một phần
help-stories = Liệt kê các tin chưa đọc kèm tóm tắt
help-stories-all = Gồm cả tin đã đọc
help-stories-saved = Chỉ các tin đã lưu
help-stories-keyword = Chỉ các tin có từ khóa này
help-only-section = Chỉ mục này
help-at-most = Liệt kê tối đa bấy nhiêu
help-mark = Đánh dấu tin là đã đọc, chưa đọc, đã lưu hoặc bỏ lưu
help-mark-as = Dấu cần đặt
help-mark-story = Số của tin, như lệnh stories liệt kê
help-search = Tìm tin theo từ
help-search-words = Các từ. Từ trong ngoặc kép phải đứng liền nhau
help-similar = Tìm các bài trong thư viện trùng với một văn bản
help-similar-input = Địa chỉ web, tệp, hoặc - cho đầu vào chuẩn
help-trends = Liệt kê từ khóa theo số bài
help-trends-day = Chỉ ngày này theo giờ UTC, ví dụ 2027-01-04
help-regroup = Gom lại tất cả các tin. Các dấu và các bài đã tách vẫn giữ nguyên
help-regroup-device = Thiết bị dùng để so sánh các bài
