terminal-unwritable = Không ghi được kết quả: { $cause }
help-program = Trình đọc tin cho người nhìn kém. Khi không có lệnh, chương trình mở cửa sổ.
help-home = Lưu thư viện và cài đặt trong thư mục này
help-json = In ra JSON Lines
help-settings = Xem hoặc đổi cài đặt
help-settings-key = Tên cài đặt, ví dụ text-size
help-settings-value = Giá trị mới
