just-now = vừa xong
minutes-ago = { $count } phút trước
hours-ago = { $count } giờ trước
days-ago = { $count } ngày trước
verbatim = { $text }
