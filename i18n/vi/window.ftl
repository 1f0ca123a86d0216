## Everywhere

position = { $number } trên { $count }
labelled = { $label }: { $value }
chosen = Đang chọn
section = Chuyên mục
opening = Đang mở
copied = Đã sao chép
at-the-top = Đây là đầu trang
at-the-end = Đã hết
undone = Đã hoàn tác: { $change }
nothing-to-undo = Không có gì để hoàn tác.
internal-fault = Thao tác thất bại do lỗi của newsloupe. Nguồn tin và các tin của bạn vẫn an toàn.
no-story-here = Lệnh này cần một tin. Hãy chọn một tin trước.
no-feeds-here = Cửa sổ này không mở tin của bạn. Để dùng nguồn tin, hãy mở newsloupe như bình thường.
where-source = Nguồn: { $source }
where-last-message = Thông báo gần nhất: { $text }

## First run

first-step = Bước { $number } trên { $count }
first-guidance = Mũi tên để chọn. Enter để tiếp tục
first-language = Xin chào. Bạn dùng ngôn ngữ nào?
first-size = Cỡ chữ nào? Xuống để to hơn
first-sample-sentence = Bạn đọc dòng này có dễ không?
first-colours = Màu nào?
first-voice = Có bật giọng đọc không?
first-feeds = Lấy tin từ đâu?
first-start-with = Bắt đầu với { $feeds }

## Lists of stories

untitled = Không có tiêu đề
state-new = Mới
state-updated = Có cập nhật
state-read = Đã đọc
state-saved = Đã lưu
sources-count = { $count } nguồn
shelf-samples = Tin mẫu hư cấu
shelf-texts = Văn bản của bạn
filter-unread = Tin chưa đọc
filter-all = Tất cả tin
filter-saved = Tin đã lưu
filter-keyword = từ khóa
filter-section = chuyên mục
filter-feed = nguồn tin
list-end = Đã hết danh sách: { $count } tin.
list-empty = Ở đây không có tin nào.
list-all-read = Ở đây không còn tin chưa đọc.
list-fetching = Đang tải tin.
list-no-feeds = Bạn chưa có nguồn tin nào.
show-new-stories = Hiện { $count } tin mới
marked-read = { $count ->
    [0] Không có tin chưa đọc
   *[other] Đã đánh dấu { $count } tin là đã đọc
}
marked-one-read = Đã đánh dấu là đã đọc
marked-one-unread = Đã đánh dấu là chưa đọc
unsaved = Đã bỏ lưu
search-title = Tìm: { $words }
search-nothing = Không tìm thấy gì cho “{ $words }”.
search-nothing-but = Không thấy. Tìm “{ $words }”
follow = Theo dõi “{ $keyword }”
unfollow = Thôi theo dõi “{ $keyword }”
followed = “{ $keyword }” đã thành một bộ lọc
unfollowed = “{ $keyword }” không còn là bộ lọc
mute = Ẩn tin có “{ $keyword }”
muted = Đã ẩn “{ $keyword }”
unmuted = Không còn ẩn “{ $keyword }”

## Refreshing

refreshing = Đang tải tin
refresh-fetched = Đã tải { $done } trên { $total }
refresh-done = { $count ->
    [0] Không có tin mới
   *[other] { $count } tin mới
}
refresh-offer = { $count } tin mới. Nhấn { $key } để xem
refresh-offline = Không có mạng. Vẫn đọc được tin đã tải
refresh-offline-short = Không có mạng
refresh-no-feeds = Chưa có nguồn tin để tải. Hãy thêm một nguồn trước.

## A story

story-position = Tin { $number } trên { $count }
space-reads-on = Phím cách: đọc tiếp
space-pauses = Phím cách: tạm dừng
space-runs-ticker = Phím cách: chạy, dừng
story-updated = Có cập nhật. Mới từ lần đọc trước:
story-whole-summary = Toàn bộ tóm tắt
story-full-text = Toàn văn, { $count } phút
story-save = Lưu
story-unsave = Đã lưu. Bỏ lưu
story-next-unread = Tin chưa đọc tiếp theo
story-has-no-link = Tin này không có địa chỉ web.
opened-in-browser = Đã mở trong trình duyệt
no-browser = Không mở được trình duyệt: { $cause }
text-only-teaser = Đây chỉ là phần mở đầu. Không tải được phần còn lại, nhưng có thể mở bằng trình duyệt.
text-picture = Ảnh: { $description }
text-link = Liên kết tới { $site }
source-unknown = Không rõ nguồn
source-copy = Bản đăng lại
source-copy-of = Đăng lại từ { $source }
source-adds-nothing = Không có chi tiết riêng
source-published = Đăng { $time }
source-split = Không cùng một tin
source-was-split = Bài viết đã thành một tin riêng
keywords = Từ khóa
weight = Trọng số { $percent } trên 100

## The map

map-centre = Trung tâm, { $count } nhánh
map-bare-branch = Nhánh { $number } trên { $of }
map-branch = Nhánh { $number } trên { $of }, { $count } lá
map-leaf = Lá { $number } trên { $of }, nhánh { $branch }
map-guidance = Mũi tên để đi. Enter để mở
map-day = Tin tức
map-outline = Sơ đồ ở dạng dàn ý
map-as-outline = Xem sơ đồ ở dạng dàn ý
map-as-picture = Xem sơ đồ ở dạng hình, nếu đủ chỗ
map-no-keywords = Văn bản này không có từ khóa nên không có sơ đồ.
map-no-stories = Không có tin chưa đọc nào để lập sơ đồ.
no-map-here = Hãy mở sơ đồ trước: { $key }
keyword-centre = Đưa vào trung tâm
keyword-stories = Các tin về chủ đề này

## Trends

trends-counting = Đang đếm từ khóa
trends-period = Thời gian
trends-day = 24 giờ qua
trends-week = Tuần qua
trends-ever = Tất cả tin đang lưu
trends-all = Tất cả
trends-none = Không có tin nào trong thời gian này.
trends-articles = { $count } bài
trends-rising = { $count } bài, đang tăng

## Feeds

feeds-count = { $count } nguồn tin
feeds-in-trouble = { $count } nguồn tin gặp lỗi
feed-since = Bắt đầu { $time }
feed-favourite = Yêu thích
feed-stories = Tin từ nguồn này
feed-favour = Đặt làm nguồn yêu thích
feed-unfavour = Bỏ yêu thích
feed-favoured = Tin của nguồn này sẽ đứng đầu
feed-unfavoured = Không còn là nguồn yêu thích
feed-rename = Đổi tên
feed-renamed = Đã đổi tên thành { $feed }
feed-move = Chuyển sang chuyên mục
feed-moved = Đã chuyển: { $section }
feed-no-section = Không có chuyên mục
feed-remove = Xóa nguồn này
feed-dismiss = Bỏ qua lỗi này
feed-dismissed = Đã bỏ qua lỗi
feed-gone = Nguồn tin này đã bị xóa.
subscribed-to = Đã theo dõi { $feed }
subscribed-many = Đã theo dõi { $count } nguồn tin
subscribed-already = Bạn đã theo dõi rồi
subscribe-all = Thêm cả { $count } nguồn
unsubscribed = Đã xóa { $feed }
choice-of-site = Trang này có { $count } nguồn tin
choice-of-file = Tệp này có { $count } nguồn tin
opml-import = Nhập từ tệp OPML
opml-export = Xuất ra tệp OPML
muted-words = Từ bị ẩn
enter-unmutes = Nhấn Enter để thôi ẩn

## The catalogue

catalogue-open = Chọn từ danh mục
catalogue-title = Danh mục
catalogue-guidance = Enter để thêm hoặc bỏ
catalogue-subscribed = Đang theo dõi
catalogue-unreadable = Không đọc được danh mục. { $cause } Tệp: { $path }
catalogue-not-unicode = Hãy lưu tệp bằng UTF-8.
catalogue-bad-header = Dòng đầu phải có tên các cột này, cách nhau bằng dấu tab: { $columns }.
catalogue-bad-address = Dòng { $line } không có địa chỉ web.
section-top = Tin chính
section-world = Thế giới
section-national = Trong nước
section-politics = Chính trị
section-business = Kinh doanh
section-society = Xã hội
section-health = Sức khỏe
section-science = Khoa học
section-technology = Công nghệ
section-education = Giáo dục
section-culture = Văn hóa
section-sport = Thể thao

## Files

files-folder = Thư mục: { $name }
files-a-folder = thư mục
files-up = Lên { $name }
files-none = Thư mục này không có tệp phù hợp.
files-save-here = Lưu vào thư mục này
files-saved = Đã lưu thành { $name }
files-fault = Không dùng được thư mục { $name }: { $cause }

## Fields

prompt-guidance = Gõ rồi nhấn Enter
prompt-address = Địa chỉ trang web hoặc nguồn tin
prompt-search = Từ cần tìm
prompt-name = Tên mới
prompt-section = Chuyên mục mới
prompt-mute = Ẩn một từ
prompt-own-text = Văn bản hoặc các địa chỉ web
prompt-colour = Mã màu, ví dụ #FFEB3B
prompt-add = Thêm
prompt-done = Xong
prompt-paste = Dán
prompt-file = Chọn tệp
prompt-empty = Ô nhập đang trống. Hãy gõ trước đã.
prompt-looking = Đang tìm nguồn tin
own-text-empty = Không có văn bản để mở. Hãy sao chép trước.
field-too-long = Quá dài: ô này chỉ nhận { $count } ký tự.
echo-space = dấu cách
echo-deleted = Đã xóa { $text }
echo-empty = Trống

## Settings and keys

settings-guidance = Trái, Phải để đổi
contrast = Tương phản { $ratio } trên 1
contrast-low = Tương phản thấp, { $ratio } trên 1. { $key } để đặt lại
look-usual = Giao diện mặc định. { $key } để trở lại
look-own = Đã trở lại giao diện của bạn
keys-title = Phím tắt
keys-press = Nhấn phím mới cho lệnh: { $command }
keys-usual = Phím mặc định
keys-none = Không có phím
keys-taken-from = Phím này được lấy từ lệnh: { $command }

## The menu and the help

menu-find = { $menu }. Gõ để tìm
menu-guidance = Gõ để tìm
menu-enter-runs = Enter: { $command }
menu-nothing = Không có lệnh này
help-arrows = Phím Lên và Xuống để di chuyển, Enter để mở, Esc để quay lại. Ở danh sách tin, Esc mở trình đơn.
help-space = Để đọc hết các tin, chỉ cần nhấn phím cách nhiều lần.
help-rescue = Nếu không đọc được màn hình, { $key } sẽ trả lại cỡ chữ và màu mặc định.

## The voice

reading-aloud = Đang đọc to
reading-paused = Tạm dừng
no-more-unread = Đó là tin chưa đọc cuối cùng
voice-sample = Tin tức sẽ được đọc như thế này.
speech-next-story = Tin tiếp theo.
speech-off = Đã tắt giọng đọc. Bạn có thể bật lại trong Cài đặt.
speech-off-first = Đã tắt giọng đọc. Để chọn lại, hãy nhấn Escape.
