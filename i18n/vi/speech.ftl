speech-no-program = Không đọc được: thiếu newsloupe-speech. Hãy cài lại newsloupe.
speech-no-library = Không đọc được: thiếu thư viện giọng nói. Hãy cài gói speech-dispatcher.
speech-no-service = { $system ->
    [linux] Không đọc được: dịch vụ giọng nói không khởi động. Hãy cài các gói speech-dispatcher và speech-dispatcher-espeak-ng.
   *[other] Không đọc được: giọng nói của hệ thống không khởi động. Hãy kiểm tra cài đặt giọng nói của hệ thống.
}
speech-no-voices = { $system ->
    [linux] Không đọc được: chưa có giọng nào. Hãy cài gói speech-dispatcher-espeak-ng.
   *[other] Không đọc được: chưa có giọng nào. Hãy thêm giọng trong cài đặt giọng nói của hệ thống.
}
speech-frozen = { $system ->
    [linux] Không đọc được: dịch vụ giọng nói không trả lời. Hãy tắt speech-dispatcher hoặc đăng nhập lại, rồi thử lại.
   *[other] Không đọc được: giọng nói của hệ thống không trả lời. Hãy thử lại hoặc khởi động lại máy.
}
speech-lost = Đã ngừng đọc: dịch vụ giọng nói bị tắt. Hãy thử lại để bật nó lên.
speech-silenced = Dịch vụ giọng nói hoặc một chương trình khác đã ngắt lời đọc. Hãy thử lại.
speech-missing-voice = { $language ->
    [ru] Chưa có giọng tiếng Nga.
    [vi] Chưa có giọng tiếng Việt.
   *[en] Chưa có giọng tiếng Anh.
} { $system ->
    [linux] Hãy cài gói speech-dispatcher-espeak-ng.
    [windows] Hãy thêm trong Cài đặt Windows, Thời gian và ngôn ngữ, Giọng nói.
   *[macos] Hãy thêm trong Cài đặt hệ thống, Trợ năng, Nội dung được đọc.
}
help-say = Đọc to bản tóm tắt của các văn bản
