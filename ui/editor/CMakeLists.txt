add_subdirectory(forms)
add_subdirectory(schedule)
