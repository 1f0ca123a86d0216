## The commands

help-serve = Mở thư viện cho các chương trình trên máy này qua HTTP
help-serve-port = Số cổng. Mặc định là một cổng còn trống
help-generate = Ghi các trang man và phần tự hoàn thành cho shell
help-generate-folder = Thư mục share, ví dụ ~/.local/share
generate-unwritable = Không ghi được vào { $path }: { $cause }
api-serving = Đang chạy tại { $url }. Nhấn Ctrl+C để dừng.
api-cannot-listen = Không mở được cổng { $port }: { $cause }
api-account-file = Không lưu được mã truy cập trong { $path }: { $cause }

## Refused requests

api-foreign-host = Tiêu đề Host phải là 127.0.0.1 hoặc localhost.
api-no-token = Thiếu hoặc sai mã truy cập. Hãy gửi tiêu đề Authorization: Bearer MÃ.
api-not-the-owner = Chỉ mã truy cập của chủ thư viện mới tạo được người dùng.
api-no-such-route = Không có đường dẫn này. Xem danh sách tại /openapi.json.
api-wrong-method = Đường dẫn này cần phương thức khác, ghi trong tiêu đề Allow.
api-not-found = Không có trong thư viện này: { $name }
api-body-too-large = Nội dung yêu cầu lớn hơn { $limit } MiB.
api-malformed = Không đọc được yêu cầu. { $cause }
api-no-text = Cả tiêu đề (title) và nội dung (text) đều trống.
api-not-a-web-address = Địa chỉ (url) phải bắt đầu bằng http hoặc https.
api-bad-name = Tên (name) phải có từ 1 đến { $limit } ký tự.
api-name-taken = Đã có người dùng tên { $name }.
api-too-many-users = Chỉ được có tối đa { $limit } người dùng.
api-crashed = Yêu cầu thất bại do lỗi của newsloupe: { $cause }
